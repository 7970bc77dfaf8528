import { parentPort } from "node:worker_threads";
import { answerMessages } from "../src/engine/wasm/answering";

parentPort?.on(
  "message",
  answerMessages((message) => parentPort?.postMessage(message)),
);
