import { join } from 'node:path';
import { htmlOf, launchChromium, README_JOB, ROOT } from './chromium';

/** Draws the README's picture. */
async function picture(): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 860, height: 600 } });
    await page.setContent(await htmlOf(['plan', ...README_JOB]));
    const plot = await page.locator('figure:has(.plot) figcaption').boundingBox();
    const height = Math.ceil((plot?.y ?? 0) + (plot?.height ?? 0)) + 8;
    await page.screenshot({
      path: join(ROOT, 'docs', 'plan.png'),
      fullPage: true,
      clip: { x: 0, y: 0, width: 860, height },
    });
  } finally {
    await browser.close();
  }
}

void picture();
