// Dresses the page in a skin. The loader does it too, so that the first screen is not in another.
import { build, bytes } from "./files.js";

const root = document.documentElement;
let wanted = root.dataset.skin ?? "wood"; // The build draws this one into the page.

export async function wear(name) {
  if (name === wanted || !build.files[`skins/${name}.svg`]) return;
  const before = wanted;
  wanted = name;
  const data = await bytes(`skins/${name}.svg`).catch((problem) => {
    wanted = before;
    throw problem;
  });
  if (name !== wanted) return;
  document.getElementById("skin").innerHTML = new TextDecoder().decode(data);
  root.dataset.skin = name;
}
