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
