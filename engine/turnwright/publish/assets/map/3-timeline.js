/* Scrubs or plays through every turn's map. */
class Timeline {
  playing = null; // Stands for one press of Play, so that an earlier one knows to stop.

  constructor(map) {
    this.map = map;
    const last = map.root.dataset.frames - 1;
    this.button = control("play", "Play the campaign", () => (this.playing ? this.pause() : this.play()));
    this.slider = element("input", { type: "range", min: 0, max: last, value: last });
    this.slider.setAttribute("aria-label", "Turn");
    this.slider.oninput = () => {
      this.pause();
      this.show();
    };
    this.story = element("a", { className: "tw-map-story" });
    this.caption(map.root.dataset);
    map.bar.before(element("div", { className: "tw-map-timeline" }, this.button, this.slider, this.story));
  }

  frames() {
    return load(this.map.base + this.map.root.dataset.timeline);
  }

  caption({ caption, page }) {
    this.story.textContent = caption;
    this.slider.setAttribute("aria-valuetext", caption.replace("Read turn", "Turn"));
    if (page) this.story.href = this.map.base + page;
    else this.story.removeAttribute("href");
  }

  /** Shows the slider's turn once all of it has come, unless the slider has moved on by then. */
  async show() {
    const { map } = this;
    const ticket = (this.ticket = {});
    try {
      const frame = (await this.frames())[this.slider.valueAsNumber];
      const image = element("img", { src: map.base + frame.file, alt: frame.title, draggable: false });
      const [state] = await Promise.all([map.read(frame.places), image.decode()]);
      if (ticket !== this.ticket) return;
      this.swap(image);
      map.full.href = image.src;
      map.draw(state);
      this.caption(frame);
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
    const last = Number(this.slider.max);
    for (let at = (this.slider.valueAsNumber + 1) % (last + 1); at <= last && run === this.playing; at++) {
      this.slider.value = at;
      await this.show();
      if (at < last) await new Promise((resolve) => setTimeout(resolve, BEAT_MS));
    }
    if (run === this.playing) this.pause();
  }

  pause() {
    this.playing = null;
    name(this.button, "Play the campaign").classList.remove("tw-map-pause");
  }
}
