// A heatmap with a column for each day. A cell follows its row's link, or else selects its stories.

import { follow, go } from "./address.js";
import { Component, mount } from "./component.js";
import { count, fill, make } from "./dom.js";

class DayTable extends Component {
  receive() {
    const { days, groups } = this.data;
    const table = this.part("days");
    const most = Math.max(...groups.flatMap(({ rows }) => rows.flatMap((row) => row.reports)));
    table.onclick = (event) => void follow(event);
    table.style.setProperty("--days", days.length);
    fill(table, [{ days, groups }], () => {
      const parts = groups.map(({ heading, about, rows }) =>
        make("div", { role: "rowgroup" }, head(heading, about, days), ...rows.map((row) => this.draw(row, most))),
      );
      return make("div", { role: "none" }, ...parts);
    });
  }

  draw({ name, note, href, reports, stories }, most) {
    const link = make("a", href ? { href } : {}, name);
    const cells = reports.map((number, day) => {
      const title = `${this.data.days[day]}: ${count(number, "report")}`;
      const onclick = () => (href ? go(href) : this.select(stories[day]));
      const button = make("button", { title, ariaLabel: title, disabled: !number, onclick }, String(number || ""));
      // A root lets a small story show beside a big one.
      button.style.setProperty("--shade", String(Math.sqrt(number / most)));
      return make("span", { role: "cell" }, button);
    });
    const label = make("span", { role: "rowheader", dir: "auto" }, link, make("small", {}, note));
    return make("div", { role: "row" }, label, ...cells);
  }

  select(stories) {
    this.post("select_on_map", { stories });
    document.querySelector(".st-key-map-selection")?.scrollIntoView({ block: "nearest" });
  }
}

/** @type {(heading: string, about: string, days: string[]) => HTMLElement} */
function head(heading, about, days) {
  const dates = days.map((day) => make("small", { role: "columnheader" }, day.split(" ", 2).join("\n")));
  const title = make("span", { role: "columnheader" }, make("h3", {}, heading), make("small", {}, about));
  return make("div", { role: "row", className: "head" }, title, ...dates);
}

export default mount(DayTable);
