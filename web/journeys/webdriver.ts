// The little of W3C WebDriver that the journeys need.

export interface Point {
  x: number;
  y: number;
}

export async function request<T>(method: string, address: string, body?: object): Promise<T> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(address, { method, headers, body: body && JSON.stringify(body) });
  const { value } = (await response.json()) as { value: T };
  if (!response.ok) throw new Error(`${method} ${address}: ${JSON.stringify(value)}`);
  return value;
}

export class Session {
  private constructor(private readonly address: string) {}

  static async start(driver: string, alwaysMatch: object) {
    const { sessionId } = await request<{ sessionId: string }>("POST", `${driver}/session`, {
      capabilities: { alwaysMatch },
    });
    return new Session(`${driver}/session/${sessionId}`);
  }

  end() {
    return request("DELETE", this.address);
  }

  post<T>(command: string, body: object = {}) {
    return request<T>("POST", `${this.address}/${command}`, body);
  }

  /** Runs a function in the page. It can use its arguments, but nothing else from here. */
  run<A extends unknown[], R>(script: (...args: A) => R, ...args: A) {
    return this.post<Awaited<R>>("execute/sync", {
      script: `return (${script.toString()})(...arguments)`,
      args,
    });
  }

  async screenshot() {
    return Buffer.from(await request<string>("GET", `${this.address}/screenshot`), "base64");
  }

  /** Presses the mouse's button at the first point, and lets it go at the last. */
  stroke(start: Point, ...rest: Point[]) {
    const to = ({ x, y }: Point) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [to(start), down, ...rest.map(to), up];
    return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Types at whatever has the focus. */
  type(text: string) {
    const actions = Array.from(text.replaceAll("\n", "\uE006")).flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  control(key: string) {
    const held = ["\uE009", key];
    const actions = [
      ...held.map((value) => ({ type: "keyDown", value })),
      ...held.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
