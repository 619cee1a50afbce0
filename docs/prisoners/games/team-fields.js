// The two fields in which a reader gives a team: its size, and how many boxes each may open.
import { numberField, set } from "../../_engine/browser/kit/dom.js";
import { MAX_PRISONERS } from "./sizes.js";

/**
 * @param {object} options
 * @param {string} options.looksLabel
 * @param {() => { n: number, opens: number }} options.team as it now stands
 * @param {(n: number) => void} options.onSize
 * @param {(opens: number) => void} options.onLooks
 * @param {(text: string) => void} options.complain
 * @param {() => void} options.onLeave leaving a field ends an edit
 */
export function teamFields({ looksLabel, team, onSize, onLooks, complain, onLeave }) {
  const { n, opens } = team();
  const size = numberField("Prisoners", { value: n, min: 2, max: MAX_PRISONERS }, onSize, complain);
  const looks = numberField(looksLabel, { value: opens, min: 1, max: n }, onLooks, complain);
  const elements = [size, looks];
  // Whether the number of prisoners was taken or refused, the other field shows the team.
  size.addEventListener("input", () => {
    const [input] = looks.getElementsByTagName("input");
    set(input, { max: team().n, "aria-invalid": false }).valueAsNumber = team().opens;
  });
  for (const field of elements) field.addEventListener("focusout", onLeave);

  /** Whether both fields are right. If one is not, it says so again. */
  function areValid() {
    const bad = size.querySelector("input:invalid") ?? looks.querySelector("input:invalid");
    bad?.dispatchEvent(new Event("input"));
    return !bad;
  }

  return { elements, areValid };
}
