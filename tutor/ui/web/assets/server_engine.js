// @ts-check
// The engine of `tutor web`, behind a socket. A new connection is a new visit.

/** @import { Listener, Preferences, PageRequest } from "./protocol.js" */

const TOO_LARGE = 1009;

export class ServerEngine {
  /** @type {WebSocket} */
  #socket;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.#socket = this.#connect();
  }

  /** @param {PageRequest & Preferences} request */
  send(request) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
    else if (this.#socket.readyState !== WebSocket.CONNECTING) this.#socket = this.#connect();
  }

  /** @param {string} [why] the trouble that ended the last connection, to tell once the page works again */
  #connect(why) {
    const socket = new WebSocket(`ws://${location.host}/visit`);
    socket.onopen = () => {
      this.listener.ready();
      if (why) this.listener.trouble(why);
    };
    socket.onmessage = ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.kind === "progress") this.listener.progress(reply.share);
      else this.listener.show(reply);
    };
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) this.#socket = this.#connect("too-large");
      else this.listener.trouble("no-server");
    };
    return socket;
  }
}
