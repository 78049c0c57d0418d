// Active time: it runs only while the board is in view and somebody seems to be there.
// @ts-nocheck

const IDLE_SECONDS = 180;
const LONGEST_TICK = 5; // A longer gap between ticks means that the device slept.

export class Stopwatch {
  /** `isRunning()` is asked at every tick. `onTime(seconds)` gets the time that counts. */
  constructor({ isRunning, onTime, onIdle }) {
    Object.assign(this, { isRunning, onTime, onIdle, last: performance.now(), idle: 0 });
    setInterval(() => this.tick(), 250);
    for (const input of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(input, () => (this.idle = 0), { capture: true, passive: true });
    }
  }

  tick() {
    const now = performance.now();
    const seconds = (now - this.last) / 1000;
    this.last = now;
    if (document.hidden || seconds > LONGEST_TICK || !this.isRunning()) return;
    this.onTime(seconds);
    this.idle += seconds;
    if (this.idle < IDLE_SECONDS) return;
    this.idle = 0;
    this.onIdle();
  }
}
