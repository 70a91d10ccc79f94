// The games of examples/. Each opens with two comment lines, English then Russian: a title, a full stop, a description.

import { preferences } from "../ui/preferences";

export interface Example {
  file: string;
  title: string;
  description: string;
  rules: string;
}

/** The games that a class meets first. The rest follow by name. */
const LEADING = ["exam.game", "exam-one-heap.game", "shrinking.game", "lesson.game", "misere.game"];

export function examples(files: Record<string, string> = EXAMPLE_GAMES): Example[] {
  const names = new Set([...LEADING.filter((name) => name in files), ...Object.keys(files)]);
  return [...names].map((file) => {
    const lines = (files[file] ?? "").split("\n");
    const comment = lines[preferences.language === "ru" ? 1 : 0] ?? "";
    const [, title = file, description = ""] = /^# (.*?)\. (.*)/.exec(comment) ?? [];
    return { file, title, description, rules: lines.slice(2).join("\n") };
  });
}
