// node firefox.mjs FIREFOX URL: plays an open-dice game against a bot, and prints how it ended.

import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const text = (selector) => page.$eval(selector, (node) => node.textContent);
  const press = async (selector) => (await page.waitForSelector(selector)).click();

  await page.goto(`${url}/play`);
  await page.waitForSelector("[name=preset]:checked");
  await press("[value=bots] + span");
  await page.locator("#create [name=name]").fill("Ann");
  await page.locator("[name=lives]").fill("2");
  await page.locator("[name=bots]").fill("1");
  await press("[name=open_dice]");
  await press("#begin");

  const ready = "#hand:not([aria-disabled], .sending)";
  const next = `${ready} :is(.choices button, .claims [tabindex="0"], .won)`;
  while (await (await page.waitForSelector(next)).evaluate((node) => node.matches("button"))) {
    await page.$eval(next, (button) => button.click());
  }
  await page.reload();
  await press(`${ready} > .quiet`);
  await page.waitForSelector(".replay");
  console.log(JSON.stringify({ won: await text(".won"), checked: await text("#sheet p"), errors }));
} finally {
  await browser.close();
}
