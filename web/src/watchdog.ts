/** Notices silence. It counts ticks and not the clock, so that a laptop's sleep is not taken for silence. */
export class Watchdog {
  private silentSeconds = 0;
  private readonly timer: number;

  constructor(limitSeconds: number, onSilence: () => void) {
    this.timer = setInterval(() => {
      if (++this.silentSeconds < limitSeconds) return;
      this.stop();
      onSilence();
    }, 1000);
  }

  feed(): void {
    this.silentSeconds = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
