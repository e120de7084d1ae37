/* Scrubs or plays through every turn's map. */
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
