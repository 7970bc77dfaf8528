// worker.js: a worker in a browser.
import { answerMessages } from "./answering";

const hear = answerMessages((message) => postMessage(message));
addEventListener("message", (event) => hear(event.data));
