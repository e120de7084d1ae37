/* Brings each .tw-map to life: pan and zoom, a button for every place, and the timeline.
 *
 * A tap on a place sends a cancelable `tw-place` {id} from its button. Sending `tw-offer`
 * {places: [id] | null} to the map highlights those places, or clears the highlight.
 */
(() => {
  "use strict";

  const CLOSEST = 1.8; // Screen pixels to one of the picture's.
  const ZOOM_STEP = 1.6;
  const DRAG_PIXELS = 5;
  const FINGER_PIXELS = 24;
  const BEAT_MS = 1100;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** Strings among the children become text, never markup. */
  function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children.filter(Boolean));
    return made;
  }

  function name(node, label) {
    node.setAttribute("aria-label", label);
    node.title = label;
    return node;
  }

  function control(icon, label, onclick) {
    return name(element("button", { type: "button", className: `tw-map-control tw-map-${icon}`, onclick }), label);
  }

  const middle = ([x, y, width, height]) => [x + width / 2, y + height / 2];

  const loaded = new Map();

  /** Data comes in scripts, since a page opened from disk may not fetch. */
  function load(address) {
    if (!loaded.has(address)) {
      const script = element("script", { src: address });
      const data = new Promise((resolve, reject) => {
        script.onload = () => resolve(script.twData);
        script.onerror = () => {
          loaded.delete(address);
          reject(new Error(`Could not load ${address}`));
        };
      });
      loaded.set(address, data.finally(() => script.remove()));
      document.head.append(script);
    }
    return loaded.get(address);
  }

  /** Panning is the browser's own scrolling, which hands over to the page at the map's edges. */
  class Camera {
    zoom = 1; // At 1 the whole map fits.
    wanted = null; // Boxes to bring into view as soon as the map has a size.

    constructor(pane, sheet, changed) {
      Object.assign(this, { pane, sheet, changed });
      new ResizeObserver(() => this.settle()).observe(pane);
      this.followWheel();
      this.followMouse();
      this.followPinch();
    }

    get fit() {
      return Math.min(this.pane.clientWidth / this.size.width, this.pane.clientHeight / this.size.height, 1.25);
    }

    get scale() {
      return this.fit * this.zoom;
    }

    get closest() {
      return CLOSEST / this.fit;
    }

    /** A small picture swaps its labels for large counters, which lie elsewhere. */
    get far() {
      return Math.floor(this.size.width * this.scale) <= this.size.overview;
    }

    frame(size) {
      this.size = size;
      this.pane.style.setProperty("--shape", size.width / size.height);
      this.pane.style.setProperty("--tallest", `${size.height * 1.25}px`);
      this.settle();
    }

    settle() {
      if (!this.size || !this.pane.clientWidth) return;
      this.zoom = Math.max(1, Math.min(this.zoom, this.closest));
      const width = Math.floor(this.size.width * this.scale);
      this.sheet.style.width = `${width}px`;
      this.sheet.style.height = `${Math.floor(this.size.height * this.scale)}px`;
      this.sheet.style.setProperty("--px", `${width / this.size.width}px`);
      this.changed();
      if (this.wanted) this.show(this.wanted);
    }

    /** Keeps the point under (x, y) of the screen where it is. */
    zoomBy(factor, x, y) {
      const pane = this.pane.getBoundingClientRect();
      x ??= pane.left + pane.width / 2;
      y ??= pane.top + pane.height / 2;
      const before = this.sheet.getBoundingClientRect();
      this.zoom *= factor;
      this.settle();
      const after = this.sheet.getBoundingClientRect();
      this.pane.scrollBy(
        after.left + ((x - before.left) / before.width) * after.width - x,
        after.top + ((y - before.top) / before.height) * after.height - y,
      );
    }

    show(boxes) {
      this.wanted = this.pane.clientWidth ? null : boxes;
      if (this.wanted) return;
      const span = (axis) => [
        Math.min(...boxes.map((box) => box[axis])) - 30,
        Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) + 30,
      ];
      const [[left, right], [top, bottom]] = [span(0), span(1)];
      const { clientWidth, clientHeight } = this.pane;
      this.zoom = Math.min(clientWidth / (right - left), clientHeight / (bottom - top), 1) / this.fit;
      this.settle();
      this.pane.scrollTo(
        ((left + right) * this.scale - clientWidth) / 2,
        ((top + bottom) * this.scale - clientHeight) / 2,
      );
    }

    /** A bare wheel is left to scroll. A trackpad's pinch arrives as the wheel with Ctrl. */
    followWheel() {
      const turned = (event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        const notch = Math.max(-30, Math.min(30, event.deltaY));
        this.zoomBy(Math.exp(-notch / 100), event.clientX, event.clientY);
      };
      this.pane.addEventListener("wheel", turned, { passive: false });
      this.pane.addEventListener("dblclick", (event) => {
        if (!event.target.closest("button")) this.zoomBy(ZOOM_STEP, event.clientX, event.clientY);
      });
    }

    followMouse() {
      let grip = null;
      this.pane.addEventListener("pointerdown", (event) => {
        const { scrollLeft, scrollTop } = this.pane;
        const held = event.pointerType === "mouse" && event.button === 0;
        grip = held ? { x: event.clientX, y: event.clientY, scrollLeft, scrollTop } : null;
      });
      this.pane.addEventListener("pointermove", (event) => {
        if (!grip || !event.buttons) return void (grip = null);
        const [across, down] = [event.clientX - grip.x, event.clientY - grip.y];
        // Capturing also keeps the drag from ending as a click on a place.
        if (Math.hypot(across, down) > DRAG_PIXELS) this.pane.setPointerCapture(event.pointerId);
        this.pane.scrollTo(grip.scrollLeft - across, grip.scrollTop - down);
      });
    }

    followPinch() {
      let last = null;
      const touched = (event) => {
        if (event.touches.length !== 2) return void (last = null);
        if (event.cancelable) event.preventDefault();
        const [one, other] = event.touches;
        const now = {
          x: (one.clientX + other.clientX) / 2,
          y: (one.clientY + other.clientY) / 2,
          apart: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
        };
        if (last) {
          this.zoomBy(now.apart / last.apart, last.x, last.y);
          this.pane.scrollBy(last.x - now.x, last.y - now.y);
        }
        last = now;
      };
      for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
        this.pane.addEventListener(type, touched, { passive: false });
      }
    }
  }

  class LivingMap {
    places = new Map();
    buttons = new Map();
    offered = null;
    opened = null;

    constructor(root) {
      this.root = root;
      this.base = root.dataset.base;
      this.sheet = root.querySelector(".tw-map-sheet");
      this.image = Object.assign(this.sheet.querySelector("img"), { draggable: false });
      this.bar = root.querySelector(".tw-map-bar");
      this.full = root.querySelector(".tw-map-full");
      root.addEventListener("tw-offer", (event) => this.offer(event.detail?.places));
    }

    async start() {
      const state = await this.read(this.root.dataset.places);
      this.further = control("out", "Zoom out", () => this.camera.zoomBy(1 / ZOOM_STEP));
      this.closer = control("in", "Zoom in", () => this.camera.zoomBy(ZOOM_STEP));
      this.whole = control("whole", "Show the whole map", () => this.camera.zoomBy(0));
      this.details = element("div", { className: "tw-map-details", hidden: true });
      this.details.setAttribute("role", "status");
      this.legend = element("div", { className: "tw-map-legend" });
      this.bar.prepend(element("span", { className: "tw-map-hint" }, "Pick a place for details"));
      this.bar.append(this.further, this.closer, this.whole);
      this.bar.after(this.details, this.legend);
      this.sheet.setAttribute("role", "group");
      this.sheet.setAttribute("aria-label", "Places. Arrow keys move between them; plus and minus zoom.");
      this.root.classList.add("tw-map-live");
      this.root.addEventListener("keydown", (event) => this.pressed(event));
      this.sheet.addEventListener("click", (event) => event.target === this.image && this.missed(event));
      this.camera = new Camera(this.sheet.parentElement, this.sheet, () => this.zoomed());
      this.draw(state);
      this.offer(this.offered);
      if (this.root.dataset.timeline) new Timeline(this);
    }

    async read(address) {
      const turn = await load(this.base + address);
      return { turn, atlas: await load(this.base + turn.atlas) };
    }

    draw({ turn, atlas }) {
      if (atlas !== this.atlas) this.drawLegend(atlas);
      this.atlas = atlas;
      this.story = turn.story;
      this.places = new Map(atlas.places.map((place, n) => [place.id, { ...place, ...turn.places[n] }]));
      for (const [id, button] of this.buttons) {
        if (this.places.has(id)) continue;
        button.remove();
        this.buttons.delete(id);
      }
      for (const place of this.places.values()) this.drawButton(place);
      this.camera.frame(turn);
      this.mark();
      this.open(this.opened);
    }

    drawButton(place) {
      if (!this.buttons.has(place.id)) {
        const made = element("button", { type: "button", onclick: () => this.tapped(place.id) });
        made.dataset.place = place.id;
        made.onfocus = () => this.rove(made);
        this.buttons.set(place.id, this.sheet.appendChild(made));
      }
      const button = this.buttons.get(place.id);
      const owner = this.atlas.players[place.owner]?.name ?? (place.page && "neutral");
      name(button, `${place.name}, ${owner ?? place.region}`);
      button.textContent = place.unseen ? place.name : "";
      [..."xywh"].forEach((side, n) => {
        button.style.setProperty(`--${side}`, place.near[n]);
        button.style.setProperty(`--far-${side}`, place.far[n]);
      });
    }

    drawLegend({ legend, swatches, note }) {
      const keys = legend.map((label, n) => {
        const swatch = element("span", { className: "tw-map-swatch" }, element("img", { src: swatches, alt: "" }));
        swatch.style.setProperty("--n", n);
        return element("span", {}, swatch, element("bdi", {}, label));
      });
      this.legend.replaceChildren(...keys, ...(note ? [element("span", { className: "tw-map-note" }, note)] : []));
    }

    zoomed() {
      const { zoom, closest, far } = this.camera;
      this.root.classList.toggle("tw-map-far", far);
      this.root.classList.toggle("tw-map-zoomed", zoom > 1);
      // Not `disabled`, which would drop the keyboard's focus.
      for (const button of [this.further, this.whole]) button.setAttribute("aria-disabled", zoom <= 1);
      this.closer.setAttribute("aria-disabled", zoom >= closest);
    }

    offer(ids) {
      this.offered = ids ? new Set(ids) : null;
      if (!this.camera) return;
      this.mark();
      const shown = [...(this.offered ?? [])].map((id) => this.places.get(id)).filter(Boolean);
      this.camera.wanted = null;
      if (!shown.length) return;
      this.open(null);
      this.camera.show(shown.flatMap((place) => [place.near, place.far]));
    }

    mark() {
      this.root.classList.toggle("tw-map-offering", Boolean(this.offered));
      for (const [id, button] of this.buttons) {
        const offered = Boolean(this.offered?.has(id));
        button.classList.toggle("tw-offered", offered);
        button.hidden = Boolean(this.places.get(id).unseen) && !offered;
      }
      const usable = (button) => button && button.isConnected && !button.hidden;
      const first = this.sheet.querySelector(".tw-offered");
      this.rove([first, this.stop, ...this.buttons.values()].find(usable));
    }

    /** The places share one tab stop. */
    rove(stop) {
      this.stop = stop;
      for (const button of this.buttons.values()) button.tabIndex = button === stop ? 0 : -1;
    }

    pressed(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const from = event.target.dataset.place;
      const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 }[event.key];
      if (event.key === "Escape" && this.opened !== null) this.close();
      else if (from !== undefined && event.key in ARROWS) this.neighbour(from, ARROWS[event.key])?.focus();
      else if (factor !== undefined) {
        this.camera.zoomBy(factor);
        if (from !== undefined) event.target.scrollIntoView({ block: "nearest", inline: "nearest" });
      } else return;
      event.preventDefault();
    }

    neighbour(from, [right, down]) {
      const centre = (id) => middle(this.places.get(id)[this.camera.far ? "far" : "near"]);
      const [x, y] = centre(from);
      let [best, least] = [null, Infinity];
      for (const [id, button] of this.buttons) {
        const [across, along] = [centre(id)[0] - x, centre(id)[1] - y];
        const ahead = across * right + along * down;
        const cost = ahead + 2 * Math.abs(across * down + along * right);
        if (!button.hidden && ahead > 1 && cost < least) [best, least] = [button, cost];
      }
      return best;
    }

    /** On a large map the counters are smaller than a fingertip, so a near miss counts. */
    missed({ clientX, clientY }) {
      let [best, least] = [null, FINGER_PIXELS];
      for (const [id, button] of this.buttons) {
        const { x, y, width, height } = button.getBoundingClientRect();
        const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
        const wanted = this.offered?.has(id) ?? !button.hidden;
        if (wanted && distance < least) [best, least] = [id, distance];
      }
      if (best !== null) this.tapped(best);
    }

    tapped(id) {
      const event = new CustomEvent("tw-place", { detail: { id }, bubbles: true, cancelable: true });
      if (this.buttons.get(id).dispatchEvent(event)) this.open(id);
    }

    close() {
      const button = this.buttons.get(this.opened);
      this.open(null);
      button.focus({ preventScroll: true });
    }

    open(id) {
      const place = this.places.get(id);
      this.opened = place ? id : null;
      for (const [each, button] of this.buttons) button.classList.toggle("tw-map-opened", each === id);
      this.details.hidden = !place;
      this.details.replaceChildren(...(place ? this.describe(place).filter(Boolean) : []));
      if (!place) return;
      // On a wide screen the details lie over the map, on the side away from the place.
      const { left, width } = this.root.getBoundingClientRect();
      this.details.classList.toggle("tw-map-left", this.buttons.get(id).getBoundingClientRect().right > left + width / 2);
    }

    describe({ name: title, region, page, owner, note, besieger, forces = [], news = [] }) {
      const line = (...parts) => element("p", {}, ...parts);
      const text = (words) => element("bdi", {}, words);
      const { force, besieged } = this.atlas.words;
      return [
        control("close", "Close the details", () => this.close()),
        element("p", { className: "tw-map-name" }, element("strong", {}, text(title)), " ", element("small", {}, text(region))),
        (page || note) && line(page && (owner ? this.who(owner) : "Neutral"), page && note && " · ", note),
        besieger && line(`${besieged} by `, this.who(besieger)),
        ...forces.map(([player, label]) => line(this.who(player), ` ${force}: `, text(label))),
        news.length && element("ul", {}, ...news.map((n) => element("li", {}, this.story[n]))),
        page && line(element("a", { href: `${this.base}${page}.html` }, "History of ", text(title))),
      ];
    }

    who(player) {
      const { name: called, colour, initials } = this.atlas.players[player];
      const badge = element("span", { className: "tw-badge" }, initials);
      badge.style.background = colour;
      badge.setAttribute("aria-hidden", true);
      return element("span", {}, badge, " ", element("bdi", {}, called));
    }
  }

  class Timeline {
    playing = null; // Stands for one press of Play, so that an earlier one knows to stop.

    constructor(map) {
      this.map = map;
      const last = Number(map.root.dataset.turn);
      this.button = control("play", "Play the campaign", () => (this.playing ? this.pause() : this.play()));
      this.slider = element("input", { type: "range", min: 0, max: last, value: last });
      this.slider.setAttribute("aria-label", "Turn");
      this.slider.oninput = () => {
        this.pause();
        this.show();
      };
      this.story = element("a", { className: "tw-map-story" });
      this.caption(last);
      map.bar.before(element("div", { className: "tw-map-timeline" }, this.button, this.slider, this.story));
    }

    async frames() {
      const frames = await load(this.map.base + this.map.root.dataset.timeline);
      this.slider.min = frames[0].turn;
      return frames;
    }

    caption(turn) {
      this.story.textContent = turn ? `Read turn ${turn}` : "The start";
      this.slider.setAttribute("aria-valuetext", turn ? `Turn ${turn}` : "The start");
      if (turn) this.story.href = `${this.map.base}turns/${String(turn).padStart(3, "0")}.html`;
      else this.story.removeAttribute("href");
    }

    /** Shows the slider's turn once all of it has come, unless the slider has moved on by then. */
    async show() {
      const { map } = this;
      const ticket = (this.ticket = {});
      try {
        const frame = (await this.frames()).findLast(({ turn }) => turn <= this.slider.valueAsNumber);
        const image = element("img", { src: map.base + frame.file, alt: frame.title, draggable: false });
        const [state] = await Promise.all([map.read(frame.places), image.decode()]);
        if (ticket !== this.ticket) return;
        this.swap(image);
        map.full.href = image.src;
        map.draw(state);
        this.caption(frame.turn);
      } catch {
        this.fail();
      }
    }

    swap(image) {
      const old = this.map.image;
      this.map.image = image;
      old.after(image);
      if (!this.playing || calm.matches) return old.remove();
      old.alt = "";
      image.animate({ opacity: [0, 1] }, BEAT_MS / 3).onfinish = () => old.remove();
    }

    /** A page left open may ask for files that a newer site has replaced. */
    fail() {
      this.pause();
      this.story.textContent = "Not loaded: reload";
      this.story.href = location.pathname;
    }

    async play() {
      const run = (this.playing = {});
      name(this.button, "Pause").classList.add("tw-map-pause");
      const frames = await this.frames().catch(() => this.fail());
      const ahead = frames?.filter(({ turn }) => turn > this.slider.valueAsNumber);
      for (const { turn } of ahead?.length ? ahead : (frames ?? [])) {
        if (run !== this.playing) return;
        this.slider.value = turn;
        await this.show();
        if (turn < this.slider.max) await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
      }
      if (run === this.playing) this.pause();
    }

    pause() {
      this.playing = null;
      name(this.button, "Play the campaign").classList.remove("tw-map-pause");
    }
  }

  // A page with two maps runs this script twice.
  for (const root of document.querySelectorAll(".tw-map:not([data-started])")) {
    root.dataset.started = "";
    new LivingMap(root).start();
  }
})();
