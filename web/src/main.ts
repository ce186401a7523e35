// The frame of the page: its heading, its tabs, and the view that the address names.

import "./styles/base.css";
import "./styles/check.css";
import "./styles/drawings.css";
import "./styles/teach.css";
import { aside, button, fill, html, messageOf, remark } from "./dom";
import { startEngine } from "./engine";
import { language, say } from "./language";
import { save } from "./parts/export";
import { carried, handedOut, occasion, rulesInForce } from "./problem";
import { address, currentRoute, NOTED, reloadAt, type Route, type View } from "./route";
import { unpackText } from "./unpack";
import { checkView } from "./views/check";
import { explainView } from "./views/explain";
import { learnView } from "./views/learn";
import { mapView } from "./views/map";
import { playView } from "./views/play";
import { solveView } from "./views/solve";
import { teachView } from "./views/teach";

interface Tab {
  name: string;
  label: string;
  make: () => View;
  link: HTMLAnchorElement;
  view?: View;
}

function tab(name: string, label: string, make: () => View): Tab {
  return { name, label, make, link: html("a", { href: `#${name}` }, label) };
}

/** The engine must have started, since a handout's rules decide which tabs it has. */
function tabsOfThisCopy(): [Tab, ...Tab[]] {
  const check = tab("check", say("Check", "채점"), checkView);
  if (occasion === "assessment") return [check];
  const [play, map] = [tab("play", say("Play", "대결"), playView), tab("map", say("Map", "지도"), mapView)];
  const solve = tab("solve", say("Solve", "정답"), solveView);
  const rules = handedOut ? rulesInForce() : "classic";
  // The lesson and Explain know only the classic rules, under which the winners differ.
  if (rules !== "classic") return [check, play, map, solve];
  const [learn, explain] = [
    tab("learn", say("Learn", "배우기"), learnView),
    tab("explain", say("Explain", "해설"), explainView),
  ];
  const teach = handedOut ? [] : [tab("teach", say("Teach", "수업"), teachView)];
  return [learn, play, explain, map, check, solve, ...teach];
}

let tabs: [Tab, ...Tab[]];
const nav = html("nav");
const title = say("Euclid's game", "유클리드 게임");
const main = html("main");
const otherLanguage = html("a", { lang: say("ko", "en") }, say("한국어", "English"));
otherLanguage.addEventListener("click", (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  reloadAt(otherLanguage.href);
});
const rulesWarning = html("div");
let linkedRules = "classic";
let shown: Tab | undefined;
let wasCarried = false;

/** A tab's link and the other language's come back to this address. Teach opens its draft instead. */
function updateLinks(hash: string): void {
  if (shown && shown.name !== "teach" && hash.startsWith(`#${shown.name}`)) shown.link.href = hash;
  // The other view of a problem must not bring back one that has since been replaced.
  for (const { name, link } of tabs.filter((tab) => tab !== shown && ["check", "solve"].includes(tab.name))) {
    const language = new URLSearchParams(link.hash.split("?")[1]).get("language") ?? "";
    if (["check", "solve", "teach"].includes(shown?.name ?? "") && (carried().length || wasCarried))
      link.href = address([name], [...carried(), ["language", language]]);
  }
  wasCarried = carried().length > 0;
  const rules = rulesInForce();
  for (const { name, link } of rules === linkedRules ? [] : tabs) {
    if (["play", "map"].includes(name)) link.href = address([name], rules === "classic" ? {} : { rules });
  }
  linkedRules = rules;
  otherLanguage.href = `?lang=${otherLanguage.lang}${hash}`;
}

/** Warns when a view shows winners under other rules than those of the student's problem. */
function warnOfOtherRules(view: string, { options }: Route): void {
  const rules = rulesInForce();
  const viewRules = ["play", "map"].includes(view) ? (options.get("rules") ?? "classic") : "classic";
  const differs =
    ["learn", "play", "explain", "map"].includes(view) && rules !== "classic" && viewRules !== rules;
  const text = say(
    `Your problem uses different rules (${rules}) from this view, so the winners here may differ from your problem's.`,
    `내 문제의 규칙(${rules})은 이 화면의 규칙과 달라서 승자가 다를 수 있습니다.`,
  );
  const play = html(
    "a",
    { href: address(["play"], { rules }) },
    say("Play with your rules", "내 문제의 규칙으로 대결하기"),
  );
  fill(rulesWarning, differs && remark("bad", "", text, " ", play));
}

function show(): void {
  const route = currentRoute();
  const wanted = route.view || (handedOut ? "check" : "");
  const next = tabs.find(({ name }) => name === wanted) ?? tabs[0];
  next.view ??= next.make();
  if (next !== shown) {
    shown?.link.removeAttribute("aria-current");
    next.link.setAttribute("aria-current", "page");
    document.title = `${next.label} · ${title}`;
    fill(main, rulesWarning, next.view.element);
    scrollTo(0, 0);
    shown = next;
  }
  next.view.show(route);
  warnOfOtherRules(next.name, route);
  updateLinks(location.hash);
}

/** A page that has Python inside stands alone, and has its licences inside too. */
function licences(): HTMLElement {
  const [label, name, packed] = [
    say("Licences", "라이선스"),
    "LICENSES.txt",
    globalThis.euclidPython?.licences,
  ];
  if (!packed) return html("a", { href: name }, label);
  return button(label, () => void unpackText(packed).then((text) => save(name, text)), { class: "link" });
}

document.documentElement.lang = language;
document.body.append(
  html("header", {}, html("h1", {}, title), nav, otherLanguage),
  main,
  html(
    "footer",
    {},
    aside(
      say(
        "Everything runs in your browser, and nothing is sent anywhere.",
        "모든 계산은 이 브라우저 안에서 이루어지며 아무것도 전송하지 않습니다. 한국어 문장은 언어 모델이 썼습니다.",
      ),
      " ",
      licences(),
    ),
  ),
);

startEngine().then(
  () => {
    tabs = tabsOfThisCopy();
    fill(
      nav,
      tabs.map(({ link }) => link),
    );
    addEventListener("hashchange", show);
    addEventListener(NOTED, (event) => updateLinks((event as CustomEvent<string>).detail));
    show();
  },
  (error: unknown) => {
    const heading = say("This browser cannot run the page.", "이 브라우저에서는 실행할 수 없습니다.");
    fill(main, remark("bad", heading, messageOf(error)));
  },
);
