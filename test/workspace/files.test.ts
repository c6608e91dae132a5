import { execFileSync } from "node:child_process";
import { linkSync, mkdirSync, readdirSync, renameSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { workspaceFolder } from "../../src/adapters/workspace/folder.ts";
import { scratchFolder } from "../support/scratch.ts";
import { desk } from "./desk.ts";

describe("with no model", () => {
  test.each([
    ["create a file called notes dot md", "notes.md", ""],
    ["Create a file called Notes.md.", "Notes.md", ""],
    ["make a python file called retry", "retry.py", ""],
    ["create a file called to do dot text", "to_do.txt", ""],
    ["create a file called meal plan dot m d please", "meal_plan.md", ""],
    ['create a file called "my notes.txt"', "my notes.txt", ""],
    ["create a file called plan in the projects folder", "projects/plan.txt", ""],
    ["Create a file named hello.txt with the text Hello, World!", "hello.txt", "Hello, World!\n"],
    ['write "a cat, um, sat" to cat.txt', "cat.txt", "a cat, um, sat\n"],
    ["write to a.txt: go to b.txt now", "a.txt", "go to b.txt now\n"],
    [
      "write this to a.md: # Hi\n\n  - one. Set a timer for 5 minutes.",
      "a.md",
      "# Hi\n\n  - one. Set a timer for 5 minutes.\n",
    ],
    ['create data.json: {"a": [1, 2]}', "data.json", '{"a": [1, 2]}\n'],
    ["create b.txt with: a dog in the background", "b.txt", "a dog in the background\n"],
    ["add an apple to shopping.txt", "shopping.txt", "an apple\n"],
  ])("%j is shown first, and written after a yes", async (request, path, content) => {
    const { ask, reply, file, names, root, exported } = desk();
    expect((await ask(request)).preview).toEqual({ title: path, text: content });
    expect(names()).toEqual([]);
    expect(await reply("yes")).toContain(path);
    expect(file(path)).toBe(content);
    expect(statSync(join(root, path)).mode & 0o111).toBe(0);
    expect(exported().timers).toEqual([]);
  });

  test.each([
    "make a note to file taxes",
    "open google.com",
    "write an email to bob@example.com",
    "add 2.5 to 3.5",
    "remind me to read notes.md",
    "summarise the plot of Hamlet",
    "play some jazz in the background",
    "read the news",
  ])("%j is not about files or jobs", async (request) =>
    expect((await desk().ask(request)).actions.filter(({ id }) => /^(workspace|job)/.test(id))).toEqual([]),
  );

  test("a no, or a yes that comes too late, writes nothing", async () => {
    const { reply, clock, names } = desk();
    await reply("create a.txt");
    await reply("no");
    await reply("create a.txt");
    clock.skip(121_000);
    await reply("yes");
    expect(names()).toEqual([]);
  });

  test("a missing name is asked for, and a folder can be made", async () => {
    const { reply, agree, names } = desk();
    expect(await reply("create a python file")).toBe("What should the file be called?");
    expect(await agree("call it retry")).toBe("Create the empty file retry.py? Created retry.py.");
    expect(await agree("make a folder called Tax")).toBe("Create the folder Tax? Created the folder Tax.");
    expect(names()).toEqual(["Tax", "retry.py"]);
  });

  test("nothing is overwritten, even by a file that appears after the question", async () => {
    const { reply, file, root } = desk({ files: { "a.txt": "one" } });
    expect(await reply("write two to a.txt")).toBe('There is already a file called a.txt. Write "two" to a_v2.txt?');
    writeFileSync(join(root, "a_v2.txt"), "theirs");
    expect(await reply("yes")).toBe("Saved as a_v3.txt. I left a.txt as it was.");
    expect(["a.txt", "a_v2.txt", "a_v3.txt"].map(file)).toEqual(["one", "theirs", "two\n"]);
    expect(await reply("undo that")).toMatch(/never delete/);
  });

  test("lines are added to the newest version, with its line endings", async () => {
    const { agree, reply, file } = desk({ files: { "list.txt": "tea\r\njam" } });
    await agree("add milk to list.txt");
    expect(await agree("add eggs to list.txt")).toMatch(/^Add "eggs", and save it as list_v3.txt\?/);
    expect(await reply("read list dot text")).toBe("The file list_v3.txt says: tea jam milk eggs.");
    expect(await reply("read list.txt")).toBe("There's a newer version, list_v3.txt. The file list.txt says: tea jam.");
    expect(file("list_v3.txt")).toBe("tea\r\njam\r\nmilk\r\neggs\r\n");
  });

  test("the last reply can be saved", async () => {
    const { reply, agree, file } = desk();
    const said = await reply("what's 6 times 7");
    await agree("save that as sum.txt");
    expect(file("sum.txt")).toBe(`${said}\n`);
  });

  test("a long file is read a page at a time, and found by its spoken name", async () => {
    const words = Array.from({ length: 200 }, (_, n) => `word${n}`);
    const { reply } = desk({ files: { "old/Meal-Plan.txt": words.join(" "), "b.md": "# Hi\n**bold** \u001b text" } });
    let said = await reply("read meal plan dot text");
    for (let last = said; last.includes("Say go on"); said += last) last = await reply("go on");
    expect(said.toLowerCase().match(/word\d+/g)).toEqual(words);
    expect(await reply("read b.md")).toBe("The file b.md says: Hi. bold text.");
    expect(await reply("what's in the old folder")).toBe("The folder old has Meal-Plan.txt.");
    expect(await reply("list my files")).toMatch(
      /^The workspace has (b.md and old\/Meal-Plan.txt|old\/Meal-Plan.txt and b.md)\.$/,
    );
    expect(await reply("summarise b.md")).toMatch(/language model/);
  });

  test.each([
    ["write hi to ../out.txt", /inside the workspace/],
    ["write hi to /tmp/out.txt", /inside the workspace/],
    ["write hi to ..\\out.txt", /inside the workspace/],
    ["read ../../etc/passwd", /inside the workspace/],
    ["write hi to run.exe", /only handle text and code/],
    ["create a bash script called go", /only handle text and code/],
    ["create a file called .env", /can't use that name/],
    ["create a file called .git/config.txt", /can't use that name/],
    [`create a file called ${"x".repeat(200)}.txt`, /can't use that name/],
    ["read none.txt", /can't find none.txt/],
    ["read big.txt", /too big/],
    ["read photo.txt", /isn't UTF-8/],
    ["delete big.txt", /never delete/],
  ])("%j is refused with its reason", async (request, reason) => {
    const { ask, names } = desk({
      files: { "big.txt": "x".repeat(1_000_001), "photo.txt": Buffer.from([255, 216, 0]) },
    });
    const answer = await ask(request);
    expect(answer.reply).toMatch(reason);
    expect(answer.decisions).toEqual([]);
    expect(names()).toEqual(["big.txt", "photo.txt"]);
  });
});

describe("the folder", () => {
  function folders() {
    const [root, outside] = [scratchFolder(), scratchFolder()];
    writeFileSync(join(outside, "secret.txt"), "secret");
    return { root, outside, folder: workspaceFolder(() => root, join(root, "state")) };
  }

  test("follows no link, opens no pipe, and keeps out of the state folder", async () => {
    const { root, outside, folder } = folders();
    symlinkSync(outside, join(root, "door"));
    symlinkSync(join(outside, "secret.txt"), join(root, "soft.txt"));
    symlinkSync(join(outside, "new.txt"), join(root, "dangling.txt"));
    linkSync(join(outside, "secret.txt"), join(root, "hard.txt"));
    execFileSync("mkfifo", [join(root, "pipe.txt")]);
    mkdirSync(join(root, "state"));
    writeFileSync(join(root, "state/settings.json"), "{}");
    expect((await folder.list()).map(({ path }) => path)).toEqual(["state"]);
    for (const path of ["door/secret.txt", "soft.txt", "hard.txt", "pipe.txt", "state/settings.json"])
      await expect(folder.read(path), path).rejects.toHaveProperty(
        "reason",
        expect.stringMatching(/outside|notText|denied/),
      );
    await expect(folder.create("door/new.txt", "x")).rejects.toHaveProperty("reason", "outside");
    expect(await folder.create("dangling.txt", "x")).toBe("dangling_v2.txt");
    expect(readdirSync(outside)).toEqual(["secret.txt"]);
  });

  test.runIf(process.platform === "linux")("stays inside while a folder is swapped for a link", async () => {
    const { root, outside, folder } = folders();
    mkdirSync(join(root, "real"));
    symlinkSync(outside, join(root, "link"));
    renameSync(join(root, "real"), join(root, "sub"));
    for (let turns = 0; turns < 40; turns++) {
      const writing = folder.create("sub/a.txt", "x").catch(() => {});
      for (let n = 0; n < turns; n++) await new Promise(setImmediate);
      renameSync(join(root, "sub"), join(root, "real"));
      symlinkSync(outside, join(root, `link${turns}`));
      // The write may have made the folder anew in between.
      try {
        renameSync(join(root, `link${turns}`), join(root, "sub"));
      } catch {}
      await writing;
      renameSync(join(root, "sub"), join(root, `used${turns}`));
      renameSync(join(root, "real"), join(root, "sub"));
    }
    expect(readdirSync(outside)).toEqual(["secret.txt"]);
  });

  test("gives each of many writers a file of its own", async () => {
    const { folder } = folders();
    const texts = Array.from({ length: 12 }, (_, n) => `text ${n}`);
    const paths = await Promise.all(texts.map((text) => folder.create("a.txt", text)));
    expect(await Promise.all(paths.map(folder.read))).toEqual(texts);
  });

  test("leaves nothing behind when a write runs out of room", () => {
    const root = scratchFolder();
    const script = `process.on("SIGXFSZ", () => {});
      const { workspaceFolder } = await import(process.argv[1]);
      await workspaceFolder(() => process.argv[2], "none").create("a.txt", "x".repeat(900000)).catch((e) => console.log(e.reason));`;
    const module = new URL("../../src/adapters/workspace/folder.ts", import.meta.url).href;
    const args = [
      "-c",
      'ulimit -f 100; exec "$@"',
      "sh",
      process.execPath,
      "--input-type=module",
      "-e",
      script,
      module,
      root,
    ];
    expect(String(execFileSync("sh", args))).toBe("full\n");
    expect(readdirSync(root)).toEqual([]);
  });
});
