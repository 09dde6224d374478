// The map to explore: a slider through the campaign, zoom, and what stands in each place.
"use strict";

(() => {
  const PAUSE_MS = 1200;
  const MOST_ZOOM = 8;
  const byId = id => document.getElementById(id);
  const slider = byId("slider");
  const play = byId("play");
  const details = byId("details");
  const places = byId("places");
  const view = document.querySelector(".window");
  const canvas = view.querySelector(".canvas");
  const frames = [...byId("frames").children];
  const hint = [...details.children];
  const { element } = Herald;
  let state = { places: {} };
  let timer = null;
  let zoom = 1;

  /** Tells of a place, by its id; or of a piece that stands in none, by its own title. */
  function describe(id, title) {
    const place = id && [...places.options].find(option => option.value === id);
    if (place) {
      const lines = Object.hasOwn(state.places, id) ? state.places[id] : [details.dataset.empty];
      details.replaceChildren(
        element("h3", {}, element("a", { href: place.dataset.page }, place.text)),
        element("ul", {}, ...lines.map(line => element("li", {}, line))));
    } else {
      details.replaceChildren(...title ? [element("p", {}, title)] : hint);
    }
  }

  const shapesOf = id => [...canvas.querySelectorAll("[data-place]")].filter(shape => shape.dataset.place === id);

  /** On a point-to-point map a place is a sign, with no edge to follow. */
  function ringRound(sign) {
    const { x, y, width, height } = sign.getBBox();
    const ring = document.createElementNS(sign.namespaceURI, "circle");
    Object.entries({ cx: x + width / 2, cy: y + height / 2, r: width }).forEach(part => ring.setAttribute(...part));
    return ring;
  }

  /** Draws a place's shapes again over everything else, since its neighbours hide half of its own edge. */
  function outline(id) {
    canvas.querySelectorAll(".outline").forEach(old => old.remove());
    for (const shape of shapesOf(id)) {
      const copy = shape.cloneNode(false);
      copy.removeAttribute("data-place");
      copy.setAttribute("class", "outline");
      if (shape.tagName === "g") copy.append(ringRound(shape));
      canvas.firstChild.append(copy);
    }
  }

  function centreOnChosen() {
    const shape = shapesOf(places.value)[0]?.getBoundingClientRect();
    const box = view.getBoundingClientRect();
    if (shape) view.scrollBy((shape.left + shape.right - box.left - box.right) / 2, (shape.top + shape.bottom - box.top - box.bottom) / 2);
  }

  function pointOut(id, title) {
    outline(id);
    describe(id, title);
  }

  /** A frame's data, with its map put together from its own pieces and those of the frame that it patches. */
  async function read(frame) {
    const patched = frames.find(other => other.dataset.step === frame.dataset.patches);
    const [own, base] = await Promise.all([Herald.load(frame.dataset.state), patched && read(patched)]);
    return { ...own, map: own.map.map(piece => typeof piece === "string" ? piece : base.map.slice(...piece)).join("") };
  }

  async function show(index) {
    const frame = frames[index];
    slider.value = index;
    slider.setAttribute("aria-valuetext", frame.textContent);
    try {
      const loaded = await read(frame);
      // The slider may have moved on meanwhile.
      if (slider.valueAsNumber !== index) return;
      state = loaded;
      canvas.replaceChildren(new DOMParser().parseFromString(state.map, "image/svg+xml").documentElement);
      byId("shown").replaceChildren(frame.firstChild.cloneNode(true));
      byId("headlines").replaceChildren(...state.headlines.map(line => element("li", {}, line)));
      pointOut(places.value);
    } catch (missing) {
      describe("", Herald.fill(canvas.dataset.missing, { file: missing.message }));
    }
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    play.textContent = play.dataset.play;
  }

  function start() {
    const last = frames.length - 1;
    show(slider.valueAsNumber === last ? 0 : slider.valueAsNumber + 1);
    play.textContent = play.dataset.pause;
    timer = setInterval(() => slider.valueAsNumber < last ? show(slider.valueAsNumber + 1) : stop(), PAUSE_MS);
  }

  function goTo(index) {
    stop();
    show(Math.max(0, Math.min(frames.length - 1, index)));
  }

  /** Zooms so that what lies under a point of the screen stays there. */
  function zoomBy(factor, about) {
    const box = view.getBoundingClientRect();
    const x = about ? about.clientX - box.left : box.width / 2;
    const y = about ? about.clientY - box.top : box.height / 2;
    const whole = Math.min(1, zoom * view.clientHeight / canvas.offsetHeight);
    const next = Math.max(whole, Math.min(MOST_ZOOM, zoom * factor));
    const left = (view.scrollLeft + x) * next / zoom - x;
    const top = (view.scrollTop + y) * next / zoom - y;
    zoom = next;
    canvas.style.width = `${100 * zoom}%`;
    view.scrollTo(left, top);
  }

  function listenForZoom() {
    let spread = 0;
    const spreadOf = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    byId("zoom-in").addEventListener("click", () => zoomBy(1.5));
    byId("zoom-out").addEventListener("click", () => zoomBy(1 / 1.5));
    view.addEventListener("dblclick", event => zoomBy(2, event));
    view.addEventListener("wheel", event => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, event);
    }, { passive: false });
    view.addEventListener("touchstart", () => { spread = 0; }, { passive: true });
    view.addEventListener("touchmove", event => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [one, other] = event.touches;
      const middle = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
      if (spread) zoomBy(spreadOf(event.touches) / spread, middle);
      spread = spreadOf(event.touches);
    }, { passive: false });
  }

  /** Names and routes lie over the places, so this looks through everything under the pointer. */
  function pointedAt(event) {
    const thing = document.elementsFromPoint(event.clientX, event.clientY)
      .map(under => under.closest("[data-place], [data-at], [data-player], [data-force]"))
      .find(Boolean);
    return { id: thing?.dataset.place ?? thing?.dataset.at ?? "", title: thing?.querySelector("title")?.textContent };
  }

  function listenForPlaces() {
    const SLIP_PX = 5;
    let dragged = 0;
    let pointed;
    view.addEventListener("dragstart", event => event.preventDefault());
    view.addEventListener("pointerdown", () => { dragged = 0; });
    view.addEventListener("pointermove", event => {
      if (event.pointerType !== "mouse") return;
      if (event.buttons === 1) {
        dragged += Math.hypot(event.movementX, event.movementY);
        view.scrollBy(-event.movementX, -event.movementY);
      } else {
        const { id, title } = pointedAt(event);
        const now = id || title;
        if (now !== pointed) pointOut(now ? id : places.value, title);
        pointed = now;
      }
    });
    view.addEventListener("pointerleave", event => {
      pointed = undefined;
      if (event.pointerType === "mouse") pointOut(places.value);
    });
    view.addEventListener("click", event => {
      if (dragged > SLIP_PX) return;
      const { id, title } = pointedAt(event);
      places.value = id;
      pointOut(id, title);
    });
    places.addEventListener("change", () => {
      pointOut(places.value);
      centreOnChosen();
    });
  }

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  byId("back").addEventListener("click", () => goTo(slider.valueAsNumber - 1));
  byId("forward").addEventListener("click", () => goTo(slider.valueAsNumber + 1));
  play.addEventListener("click", () => timer ? stop() : start());
  listenForZoom();
  listenForPlaces();

  // Other pages link here as map.html#turn-003/fall, or as map.html#places/paris.html.
  const asked = location.hash.slice(1);
  const askedFrame = frames.findIndex(frame => frame.dataset.step === asked);
  places.value = [...places.options].find(place => place.dataset.page === asked)?.value ?? "";
  show(askedFrame < 0 ? frames.length - 1 : askedFrame).then(centreOnChosen);
})();
