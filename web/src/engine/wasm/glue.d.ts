// The script that Emscripten writes for web/wasm. pack.js gives it this name.
declare module "fray-glue" {
  export type Library = {
    _answer(route: number, body: number): number;
    _malloc(bytes: number): number;
    _free(address: number): void;
    lengthBytesUTF8(text: string): number;
    stringToUTF8(text: string, address: number, mostBytes: number): void;
    UTF8ToString(address: number): string;
  };
  export default function load(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
    onProgress(share: number): void;
  }): Promise<Library>;
}
