// <qr-code text="…"> draws its text as a QR code.
import { encode } from "uqr";

const svg = (tag, attributes) => {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
};

customElements.define(
  "qr-code",
  class extends HTMLElement {
    static observedAttributes = ["text"];

    attributeChangedCallback(_name, _before, text) {
      const { data, size } = encode(text, { border: 4 });
      const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
      const picture = svg("svg", { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" });
      picture.append(svg("path", { d: cells.join("") }));
      (this.shadowRoot ?? this.attachShadow({ mode: "open" })).replaceChildren(picture);
    }
  },
);
