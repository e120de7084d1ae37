/* What the parts of the map share. */

const CLOSEST = 1.8; // Screen pixels to one of the picture's.
const ZOOM_STEP = 1.6;
const DRAG_PIXELS = 5;
const FINGER_PIXELS = 24;
const MOST_FRAMED = 24; // With more places on offer, it is clearer only to dim the rest.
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

/** Data comes in scripts, since a page opened from disk may not fetch. Under fog, a dossier holds them. */
function load(address) {
  if (!loaded.has(address)) {
    const script = element("script", { src: window.twOpened?.get(address) ?? address });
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
