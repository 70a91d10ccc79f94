// On random games, each control changes only its own part of the text, and changing it back restores the text.

import { expect } from "@playwright/test";
import { link, test } from "./page";

/** For each section of the form, the ways to write its lines. */
const SECTIONS = [
  [
    ["heaps: 7, S", "кучи:(3;S)", "Куча : S фишек"],
    ["range: S in 1..20", "диапазон: 1 ≤ S ≤ 12", "range: S от 2 до 9"],
  ],
  [
    ["move: +1,*2", "ходы: + 1 или x3", "move: x+2; ceil(x/2), /3 if x % 3 == 0", "move: -1..3 , //2"],
    ["", "take: 1 or 2", "взять: не больше трех, 2*prev"],
    ["", "без повтора: свой"],
  ],
  [
    [
      "",
      "end: sum>=30",
      "конец: сумма ≥ 25",
      "end: x >= 29",
      "end: max + 2*min > 30",
      "end: sum == 9 or sum > 20",
    ],
  ],
  [["", "winner: last", "победитель: другой", "winner: last if sum<=40 else other", "winner: draw"]],
  [
    [
      "ask: 19) min S where second can win in 1",
      "вопрос: При каких S выигрывает Петя?",
      "ask: winner from S",
    ],
    [
      "вопрос: Найдите два наибольших значения S в порядке убывания, при которых Ваня выигрывает вторым ходом.",
      "ask: min 3 S where first wins within 2 and not first wins in 1",
    ],
  ],
];

const gameOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("game");
const sectionOf = (line) => Number(/# (\d)/.exec(line)?.[1] ?? -1);

for (let seed = 1; seed <= 8; seed++) {
  test(`a control changes only its own part, and is undone by itself: seed ${seed}`, async ({ browser }) => {
    let random = seed * 7919;
    const pick = (choices) => {
      random = (random * 48271) % 2147483647;
      return choices[random % choices.length];
    };
    const lines = SECTIONS.flatMap((section, number) =>
      section.map(pick).flatMap((line, at) => (line ? `${line}${pick([" ", "   "])}# ${number}.${at}` : [])),
    );
    lines.splice(pick([0, 2, 4]), 0, "# a note", "");
    const ending = pick(["\n", "\r\n"]);
    const game = lines.join(ending) + pick(["", ending]);
    const page = await browser.newPage({ locale: pick(["ru-RU", "en-GB"]) });
    await page.goto(link(game));
    await expect(page.locator(".form fieldset")).toHaveCount(SECTIONS.length);

    for (const number of SECTIONS.keys()) {
      const controls = page.locator(".form fieldset").nth(number).locator("input, select");
      const described = await controls.evaluateAll((all) =>
        all.map((each) => [
          each.ariaLabel,
          each.value,
          [...(each.options ?? [])].map((option) => option.value),
        ]),
      );
      for (const [name, old, options] of described) {
        const control = controls.and(page.getByLabel(name, { exact: true }));
        const set = async (value) => {
          await (options.length > 0 ? control.selectOption(value) : control.fill(value));
          await expect(page.locator(".form[aria-busy]")).toHaveCount(0);
        };
        const isLetter = /letter|буква/.test(name);
        const value = isLetter
          ? "N"
          : options.length > 0
            ? pick(options.filter((each) => each !== old))
            : "41";
        await set(value);
        const changed = gameOf(page).split(ending);
        const said = `${name}: ${old} → ${value} in\n${game}\ngave\n${gameOf(page)}`;
        if (isLetter) expect(gameOf(page), said).toBe(game.replaceAll("S", "N"));
        else {
          const lost = lines.filter((line) => !changed.includes(line));
          expect([[], [number]], said).toContainEqual(lost.map(sectionOf));
          if (options.length === 0) expect(gameOf(page), said).toContain("41");
          // A line that is still there has its comment.
          const comment = /#.*/.exec(lost[0] ?? "")?.[0];
          if (comment && value !== "none") expect(gameOf(page), said).toContain(comment);
        }
        await set(old);
        expect(gameOf(page), said).toBe(game);
      }
    }
    await page.close();
  });
}
