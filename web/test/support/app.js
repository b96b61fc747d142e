// Drives the app through its stable hooks. Each helper takes a page or a frame.

/** Waits for a current ranking, and returns the symbols on screen. Throws the app's alert if one comes instead. */
export async function rankedSymbols(page) {
  const outcome = await page.waitForFunction(
    () => {
      const rows = document.querySelectorAll('table#results:not([aria-busy="true"]) tbody tr[data-symbol]');
      if (rows.length > 0) return { symbols: Array.from(rows, (row) => row.dataset.symbol) };
      const alert = Array.from(document.querySelectorAll('[role=alert]'), (each) => each.textContent).join('');
      return alert && { alert };
    },
    { polling: 50 },
  );
  const { symbols, alert } = await outcome.jsonValue();
  if (alert) throw new Error(`The page says: ${alert}`);
  return symbols;
}

/** Waits for an alert that offers a retry, and returns its text. */
export async function failureText(page) {
  const text = await page.waitForFunction(
    () => Array.from(document.querySelectorAll('[role=alert]'), (each) => each.textContent).find((each) => each.includes('Retry')),
    { polling: 50 },
  );
  return text.jsonValue();
}

/** Presses a button by its text. */
export async function press(page, label) {
  await page.waitForFunction(
    (wanted) => {
      const button = Array.from(document.querySelectorAll('button:enabled')).find((each) => each.textContent.trim() === wanted);
      button?.click();
      return Boolean(button);
    },
    { polling: 50 },
    label,
  );
}

/** Presses Retry, and waits for its alert to go. */
export async function retry(page) {
  await press(page, 'Retry');
  await page.waitForFunction(() => !Array.from(document.querySelectorAll('[role=alert]')).some((each) => each.textContent), { polling: 50 });
}
