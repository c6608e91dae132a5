import { expect, test } from "vitest";
import { MAX_QUEUE } from "../../src/core/music.ts";
import { createCatalogue } from "../../src/language/media/catalogue.ts";
import { pack } from "../../src/packs/en/pack.ts";

function catalogueOf(rows) {
  const catalogue = createCatalogue(pack);
  for (const [n, [title, artist, album, genre, year]] of rows.entries())
    catalogue.add({
      path: `/${n}.mp3`,
      file: title,
      title,
      artist,
      album,
      year,
      genres: genre ? [genre] : [],
      folders: [],
    });
  return catalogue;
}

const catalogue = catalogueOf([
  ["Yesterday (2009 Remaster)", "The Beatles", "Help!", "Rock", 1965],
  ["Help!", "The Beatles", "Help!", "Rock", 1965],
  ["Yesterday", "Ray Charles", "Listen", "R&B", 1967],
  ["Stand by Me", "Ben E. King"],
  ["Bicycle Race", "Queen", "Jazz", "Rock", 1978],
  ["So What", "Miles Davis", "Kind of Blue", "Jazz", 1959],
  ["Back in Black", "AC/DC", "Back in Black", "Hard Rock", 1980],
  ["Yellow", "Coldplay"],
  ["Sugar", "Maroon 5"],
  ["Jóga", "Björk"],
  ["Simple Man", "Lynyrd Skynyrd"],
  ["The Boxer", "Simon & Garfunkel"],
  ["Symphony No. 5", "Beethoven"],
  ["This Is the Day", "The The"],
  ["夜に駆ける", "YOASOBI"],
]);

test.each([
  ["beatles", "artist The Beatles"],
  ["the beetles", "artist The Beatles"],
  ["yesterday by ray charles", "song Yesterday, Ray Charles"],
  ["the beatles yesterday", "song Yesterday (2009 Remaster), The Beatles"],
  ["stand by me", "song Stand by Me, Ben E. King"],
  ["jazz", "genre Jazz"],
  ["jazz by queen", "album Jazz, Queen"],
  ["r and b", "genre R&B"],
  ["80s", "genre eighties"],
  ["kind of blue", "album Kind of Blue, Miles Davis"],
  ["bicycle", "song Bicycle Race, Queen"],
  ["acdc", "artist AC/DC"],
  ["a c d c", "artist AC/DC"],
  ["cold play", "artist Coldplay"],
  ["maroon five", "artist Maroon 5"],
  ["bjork", "artist Björk"],
  ["leonard skinner", "artist Lynyrd Skynyrd"],
  ["simon and garfunkel", "artist Simon & Garfunkel"],
  ["beethoven's symphony number five", "song Symphony No. 5, Beethoven"],
  ["the the", "artist The The"],
  ["夜に駆ける", "song 夜に駆ける, YOASOBI"],
  ["symphony no 9", undefined],
  ["yellow submarine", undefined],
  ["sugar by queen", undefined],
  ["metallica", undefined],
  ["?", undefined],
])("%j finds %s", (query, wanted) => {
  const found = catalogue.find({ query });
  expect(found && [`${found.kind} ${found.name}`, found.artist ?? []].flat().join(", ")).toBe(wanted);
});

test("the kind that was asked for wins", () => {
  expect(["song", "album"].map((kind) => catalogue.find({ query: "help", kind }).tracks.length)).toEqual([1, 2]);
});

test("more tracks than a queue takes are sampled, none twice", () => {
  const { tracks } = catalogueOf(Array.from({ length: 2500 }, (_, n) => [`Song ${n}`])).find({});
  expect(new Set(tracks.map(({ path }) => path)).size).toBe(MAX_QUEUE);
});
