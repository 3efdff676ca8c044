// <timestep-lab scene="jump" fps="30">: Timestep Lab in a frame that looks after itself. See docs/embedding.md.
(() => {
  const script = document.currentScript;
  if (!(script instanceof HTMLScriptElement) || customElements.get("timestep-lab")) return;
  const PAGE = new URL("index.html", script.src);

  /** Attributes that mean something to HTML. All others are link keys. */
  const NOT_KEYS = /^(id|class|style|title|hidden|slot|part|role|dir|tabindex|inert|link|on.*|data-.*|aria-.*|_.*)$/;
  /** How far from the viewport, in CSS pixels, it starts to load. */
  const NEAR = 400;
  /** A page that has loaded and does not answer within this is not Timestep Lab. */
  const ANSWER_MS = 5000;
  const TALLEST = 4000;
  /** A longer pair, such as a whole lesson, might not fit twice in a link. */
  const LONGEST_REPEATED = 50000;

  /** @param {[string, unknown][]} pairs */
  function encode(pairs) {
    const spell = (/** @type {unknown} */ value) => (typeof value === "boolean" ? Number(value) : value);
    return pairs.map(([key, value]) => `${encodeURIComponent(key)}=${encodeURIComponent(String(spell(value)))}`).join("&");
  }

  /** @param {number} width The height that the layout for this width is made for. */
  function usualHeight(width) {
    if (width >= 1140) return Math.round((width * 9) / 16);
    return width >= 612 ? 504 : 760;
  }

  class TimestepLab extends HTMLElement {
    #frame = document.createElement("iframe");
    /** @type {object[]} Commands given before the app was ready. */
    #waiting = [];
    #isReady = false;
    #leastHeight = 0;
    #silence = 0;
    #state = { link: "", playing: false };
    #nearby = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && this.#load(), { rootMargin: `${NEAR}px` });
    #resized = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    #changed = new MutationObserver((changes) => this.#follow(changes.map((change) => change.attributeName ?? "")));

    constructor() {
      super();
      // A sheet made this way is allowed where a content security policy forbids <style>.
      const shadow = this.attachShadow({ mode: "open" });
      const rules = ":host { display: block; } :host([hidden]) { display: none; }";
      if ("adoptedStyleSheets" in Document.prototype) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(rules);
        shadow.adoptedStyleSheets = [sheet];
      } else {
        shadow.append(Object.assign(document.createElement("style"), { textContent: rules }));
      }
      Object.assign(this.#frame.style, { display: "block", width: "100%", border: "0", borderRadius: "inherit" });
      this.#frame.allow = "fullscreen; clipboard-write";
      this.#frame.addEventListener("load", () => this.#greet());
      shadow.append(this.#frame);
    }

    connectedCallback() {
      this.#name();
      this.#fit();
      window.addEventListener("message", this.#hear);
      this.#nearby.observe(this);
      this.#resized.observe(this);
      this.#changed.observe(this, { attributes: true });
    }

    /** A frame that is taken out of the page forgets everything, so it starts again from the attributes. */
    disconnectedCallback() {
      window.removeEventListener("message", this.#hear);
      for (const observer of [this.#nearby, this.#resized, this.#changed]) observer.disconnect();
      clearTimeout(this.#silence);
      this.#isReady = false;
      this.#frame.removeAttribute("src");
    }

    /** The settings now, as the pairs of a link. Empty until it is ready. */
    get link() {
      return this.#state.link;
    }

    get playing() {
      return this.#state.playing;
    }

    /** @param {Record<string, unknown> | string} settings Link keys and their values, or pairs as in a link. */
    set(settings) {
      this.#command({ timestepLab: "change", link: typeof settings === "string" ? settings.replace(/^[^=]*[#?]/, "") : encode(Object.entries(settings)) });
    }

    play() {
      this.#command({ timestepLab: "play" });
    }

    pause() {
      this.#command({ timestepLab: "pause" });
    }

    /** @param {(name: string) => boolean} wanted */
    #pairs(wanted = () => true) {
      const keys = [...this.attributes].filter(({ name }) => !NOT_KEYS.test(name) && wanted(name));
      return encode(keys.map(({ name, value }) => [name, value]));
    }

    /** @param {string} pairs They come after the present values of their keys, which a bad value then leaves in force. */
    #overPresent(pairs) {
      const keyOf = (/** @type {string} */ pair) => pair.split("=")[0]?.toLowerCase();
      const keys = new Set(pairs.split("&").map(keyOf));
      const present = this.#state.link.split("&").filter((pair) => keys.has(keyOf(pair)) && pair.length <= LONGEST_REPEATED);
      return [...present, pairs];
    }

    /** The attribute `link` is the base, and the others win over it. */
    #wholeLink() {
      const base = (this.getAttribute("link") ?? "").replace(/^[^#]*#/, "");
      return [base, this.#pairs()].flatMap((pairs) => this.#overPresent(pairs)).filter(Boolean).join("&");
    }

    #name() {
      this.#frame.title = this.title || ["Timestep Lab", this.getAttribute("scene")].filter(Boolean).join(": ");
    }

    #load() {
      if (this.#frame.hasAttribute("src")) return;
      this.#nearby.disconnect();
      this.#frame.src = `${PAGE}#${this.#wholeLink()}`;
    }

    /** Also after the frame has restarted, as it does when it loses its graphics. */
    #greet() {
      if (!this.#frame.hasAttribute("src")) return;
      this.#isReady = false;
      this.#post({ timestepLab: "hello" });
      clearTimeout(this.#silence);
      this.#silence = setTimeout(() => this.#emit("error", { message: `Timestep Lab could not be loaded from ${PAGE}.` }), ANSWER_MS);
    }

    /** @param {string[]} names Of the attributes that changed. */
    #follow(names) {
      this.#name();
      const keys = names.filter((name) => name === "link" || !NOT_KEYS.test(name));
      if (keys.length === 0 || !this.#frame.hasAttribute("src")) return;
      // A changed value leaves alone what the reader has set. Anything else starts afresh.
      const startsAfresh = keys.some((name) => name === "link" || name === "scene" || !this.hasAttribute(name));
      const link = startsAfresh ? this.#wholeLink() : this.#pairs((name) => keys.includes(name));
      this.#command({ timestepLab: startsAfresh ? "open" : "change", link });
    }

    #fit() {
      this.#frame.style.height = `${Math.max(usualHeight(this.clientWidth), this.#leastHeight)}px`;
    }

    /** @param {object} message */
    #command(message) {
      if (this.#isReady) this.#post(message);
      else this.#waiting.push(message);
    }

    /** @param {object} message */
    #post(message) {
      this.#frame.contentWindow?.postMessage(message, PAGE.protocol === "file:" ? "*" : PAGE.origin);
    }

    /**
     * @param {string} type
     * @param {object} detail
     */
    #emit(type, detail) {
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }

    /** @param {MessageEvent} event */
    #hear = ({ source, origin, data }) => {
      if (source !== this.#frame.contentWindow || (origin !== PAGE.origin && PAGE.protocol !== "file:")) return;
      clearTimeout(this.#silence);
      const kind = data?.timestepLab;
      if (kind === "state") {
        this.#state = { link: String(data.link), playing: Boolean(data.playing) };
        if (this.#isReady) this.#emit("change", { ...this.#state });
      } else if (kind === "height" && Number.isFinite(data.height)) {
        this.#leastHeight = Math.min(Math.ceil(data.height), TALLEST);
        this.#fit();
      } else if (kind === "error") {
        this.#emit("error", { message: String(data.message) });
      } else if (kind === "ready") {
        this.#isReady = true;
        this.#waiting.splice(0).forEach((message) => this.#post(message));
        this.#emit("ready", { ...this.#state });
      }
    };
  }

  customElements.define("timestep-lab", TimestepLab);
})();
