// The smallest figure that takes the reader's case: a bar as tall as their number.
import { numberField } from "../../_engine/browser/kit/dom.js";
import { figureIn } from "../../_engine/browser/kit/figure.js";
import { isWhole, need } from "../../_engine/browser/kit/links.js";
import { host } from "../../_engine/browser/kit/shell.js";

export default (root) => {
  let tapped;
  const figure = figureIn(root, () => tapped());
  host(root, {
    fresh: () => ({ n: 3 }),
    check: ({ n }) => need(isWhole(n, 1, 9)),
    start({ n: first }, shell) {
      function show(n) {
        const { data, layout } = figure.built();
        data[0].y = [n / 3];
        const code = `import plotly.graph_objects as go\n\ngo.Figure(go.Bar(y=[${n} / 3]))\n`;
        const [table, rows] = [(n / 3).toFixed(2), n / 3].map((value) => [["Thirds"], [value]]);
        figure.show({ data, layout, table, rows, code });
        shell.keep({ n });
        shell.say(`There are ${n} thirds.`);
      }
      tapped = () => shell.load({ n: 1 });
      shell.options.append(
        numberField("Thirds", { value: first, min: 1, max: 9 }, show, shell.say),
      );
      shell.board.append(figure.element);
      show(first);
    },
  });
};
