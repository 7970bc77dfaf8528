// The inside of a worker: one instance of the library, which answers each request that comes.
import load, { type Library } from "fray-glue";
import type { FromWorker, ToWorker } from "./messages";

const MS_BETWEEN_NEWS = 100;

function instantiate(module: WebAssembly.Module, tell: (message: FromWorker) => void): Promise<Library> {
  let lastTold = 0;
  const onProgress = (share: number): void => {
    if (performance.now() - lastTold < MS_BETWEEN_NEWS) return;
    lastTold = performance.now();
    tell({ share });
  };
  return new Promise((resolve, reject) => {
    load({
      onProgress,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}

function allocated(address: number): number {
  if (!address) throw new Error("out of memory");
  return address;
}

function copyIn(library: Library, text: string): number {
  const size = library.lengthBytesUTF8(text) + 1;
  const address = allocated(library._malloc(size));
  library.stringToUTF8(text, address, size);
  return address;
}

function answer(library: Library, route: string, body: string): string {
  const routeAddress = copyIn(library, route);
  const bodyAddress = copyIn(library, body);
  const replyAddress = allocated(library._answer(routeAddress, bodyAddress));
  const reply = library.UTF8ToString(replyAddress);
  for (const address of [routeAddress, bodyAddress, replyAddress]) library._free(address);
  return reply;
}

/** Returns the listener for the worker's messages. */
export function answerMessages(tell: (message: FromWorker) => void): (message: ToWorker) => Promise<void> {
  let library: Promise<Library>;
  return async (message) => {
    try {
      if ("module" in message) await (library = instantiate(message.module, tell));
      else tell({ reply: answer(await library, message.route, message.body) });
    } catch (error) {
      tell({ crash: String(error) });
    }
  };
}
