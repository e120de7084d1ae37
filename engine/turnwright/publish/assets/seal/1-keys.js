/* The keys that this browser holds. All the cryptography is age's. */

const { twSeal: campaign, twForm: form } = window;
const site = new URL("..", document.currentScript.src);
const part = (name) => document.getElementById(`tw-${name}`);

/** A list that outlives the page, if the browser allows. Campaigns share an origin, but never a path. */
function shelf(name) {
  const label = `turnwright:${site.pathname}:${name}`;
  let unkept = null;
  return {
    get kept() {
      return !unkept;
    },
    read() {
      try {
        return unkept ?? JSON.parse(localStorage.getItem(label)).filter(Boolean);
      } catch {
        return [];
      }
    },
    write(list) {
      try {
        localStorage.setItem(label, JSON.stringify(list));
        unkept = null;
      } catch {
        unkept = list;
      }
    },
  };
}

/** Scripts run in the order in which they were asked for. Gives any data that this one holds. */
function run(address) {
  const script = Object.assign(document.createElement("script"), { src: new URL(address, site), async: false });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.twData);
    script.onerror = () => reject(new Error(`Could not load ${address}`));
    document.head.append(script);
  });
}

let loadingAge;
const age = () => (loadingAge ??= run(campaign.age).then(() => window.twAge));

/** Newest first. An old key stays, since it opens old replies, and all else until the new one is merged. */
const ring = shelf("keys");
const keyOf = (player) => ring.read().find((key) => key.player === player);
const onFile = (player) => campaign.people.find(({ id }) => id === player)?.recipient;

/** A key that the campaign already knows is filed under its owner, whoever was named. */
async function keep(player, secret) {
  const recipient = await (await age()).identityToRecipient(secret);
  const owner = onFile(player) !== recipient && campaign.people.find((each) => each.recipient === recipient);
  const key = { player: owner ? owner.id : player, secret, recipient };
  ring.write([key, ...ring.read().filter((each) => each.secret !== secret || each.player !== key.player)]);
  return key;
}

const makeKey = async (player) => keep(player, await (await age()).generateX25519Identity());

/** For whoever has no key of their own here. It is in nobody's name, and is never offered to the campaign. */
const spares = shelf("spare");
let makingSpare;

async function makeSpare() {
  const { generateX25519Identity, identityToRecipient } = await age();
  const secret = await generateX25519Identity();
  const key = { secret, recipient: await identityToRecipient(secret) };
  spares.write([...spares.read(), key]);
  return key;
}

/** The key that the check should answer to. */
async function replyKey(player) {
  const filed = ring.read().find((key) => key.recipient === onFile(player));
  return filed ?? keyOf(player) ?? spares.read()[0] ?? (await (makingSpare ??= makeSpare()));
}

class NotYours extends Error {}

/** Throws NotYours if no key here fits, and something else if the file is damaged. */
async function unlock(bytes) {
  const decrypter = new (await age()).Decrypter();
  for (const { secret } of [...ring.read(), ...spares.read()]) decrypter.addIdentity(secret);
  return decrypter.decrypt(bytes).catch((error) => {
    throw /no identity matched/.test(error.message) ? new NotYours() : error;
  });
}

const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));

/** Of the elements within `root` that are for certain cases, shows just those for this one. */
function showCase(root, name) {
  for (const each of root.querySelectorAll("[data-case]")) each.hidden = !each.dataset.case.split(" ").includes(name);
}
