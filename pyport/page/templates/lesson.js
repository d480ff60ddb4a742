// The network and the marker on the error curve, from the same readings as the rows.

function numbersOf(variable) {
  const [, numbers] = readingOf(byId("network").dataset[variable]).octave;
  return matrix(numbers).flat().map(Number);
}

function paintNetwork() {
  for (const variable of Object.keys(byId("network").dataset)) {
    const numbers = numbersOf(variable);
    all(`[data-of="${variable}"]`).forEach((shape, index) => {
      const number = numbers[index];
      if (shape.matches(".weight")) {
        shape.classList.toggle("negative", number < 0);
        shape.style.strokeWidth = 0.6 + 11 * (1 - 1 / (1 + Math.abs(number) / 3)); // they grow huge
        shape.querySelector("title").textContent = number.toPrecision(4);
      } else {
        shape.style.setProperty("--share", `${number * 30}%`);
        shape.querySelector("text").textContent = number.toFixed(number % 1 ? 3 : 0);
      }
    });
  }
}

function paintError() {
  const { x, y } = document.querySelector("#errors polyline").points[position];
  document.querySelector("#errors circle").setAttribute("transform", `translate(${x} ${y})`);
  byId("error-now").textContent = (numbersOf("output_node")[0] ** 2 / 2).toPrecision(3);
}

painters.push(paintNetwork, paintError);
