// The solver replies between the two halves of a double tap, so the second would land on a new move.

const MILLISECONDS = 500;
const PIXELS = 30;

interface Guard {
  /** Listens to clicks before their targets do. */
  filter(click: MouseEvent): void;
  /** Drops a quick repeat of the latest click. */
  holdOff(): void;
}

export function doubleTapGuard(): Guard {
  let latest: MouseEvent | undefined;
  let held: MouseEvent | undefined;
  return {
    filter(click) {
      const isByKeyboard = click.detail === 0;
      const isRepeat =
        held &&
        click.timeStamp - held.timeStamp < MILLISECONDS &&
        Math.hypot(click.clientX - held.clientX, click.clientY - held.clientY) < PIXELS;
      if (isRepeat && !isByKeyboard) {
        click.stopPropagation();
        click.preventDefault();
      } else [latest, held] = [click, undefined];
    },
    holdOff() {
      held = latest;
    },
  };
}
