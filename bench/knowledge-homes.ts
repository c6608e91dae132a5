/** Two made-up households. The thresholds were set on the first alone. All of it is model-written and model-labelled. */
export interface Home {
  notes: string[];
  files: Record<string, string>;
  /** A question, and words that a right answer has. */
  answered: [question: string, answer: string][];
  /** About the household, with no answer written down. Many are close to something that is. */
  unanswered: string[];
  /** About the world, in words that the notes have too. */
  general: string[];
}

const lines = (text: string): string[] => text.trim().split(/\n\s*/);
const pairs = (text: string) => lines(text).map((line) => line.split(" = ") as [string, string]);

export const tuning: Home = {
  notes: lines(`the spare key is under the blue flowerpot
    we parked on level three
    the plumber charges sixty an hour
    the brownies needed five more minutes
    buy a new kettle
    the gate code is 4471
    the tomatoes need more sun
    Rex gets half a tablet with his breakfast
    the passports are in the top of the wardrobe
    boil the eggs for the picnic`),
  files: {
    "boiler.md": `---\ntags: [house]\nmodel: Worcester Greenstar 30i\n---\n# Boiler\nLast serviced on 14 May by Northern Heating. The warranty runs until 2031.\n## Pressure\nIt should read 1.5 bar when cold. If it drops, open the blue tap underneath until the needle rises.\n## Reset\nHold the flame button for five seconds.`,
    "House/Internet.md": `Provider: Zen\nWi-Fi password: \`plum-tree-88\`\nGuest network: Burrow-guest\n\n- [ ] change the wifi password\n- [ ] move the router upstairs`,
    "House/Bins.md": `| Bin | Day |\n|---|---|\n| Recycling | Tuesday |\n| Garden waste | every other Friday |\n| General rubbish | Monday |`,
    "House/Utilities.md": `## Water\nThe stopcock is behind the washing machine.\n## Electricity\nThe fuse box is in the garage, left of the door. We are with Octopus, and the tariff ends in October.\n## Gas\nThe meter is outside by the [[Bins|bins]].`,
    "Car.md": `Skoda Octavia, bought in 2021.\n- Tyres\n  - front 2.3 bar\n  - rear 2.1 bar\n- Insurance renews on 2 September with Aviva\n- MOT due in June`,
    "People/Doctor.md": `Dr. Okafor at the Mill Lane surgery. Phone 0113 496 0101. Repeat prescriptions take three days.`,
    "Trips/France 2025.md": `We stayed in a farmhouse near Bergerac. The market on Saturday was the highlight. Paris was too hot, and the Eiffel Tower queue took two hours.`,
    "Journal/2026-11-02.md": `Long day at work. Watched a film about the moon landing. Must ask about the roof. Where did I put the drill?`,
    "Paint.md": `- Hall: Pale Sage\n- Kitchen: ~~Magnolia~~ Chalk White\n- Bedroom: Dusk Blue`,
    "School.md": `Term ends on 18 July. PE kit is needed on Wednesdays. Pick-up is at 3:15 from the side gate.`,
  },
  answered: pairs(`where is the spare key = flowerpot
    what's the wifi password = plum-tree-88
    how do I get on the internet = plum-tree-88
    what's the gate code = 4471
    where did we park = level three
    how much does the plumber charge = sixty
    where are the passports = wardrobe
    how much medicine does Rex get = half a tablet
    when was the boiler serviced = 14 May
    what should the boiler pressure be = 1.5 bar
    how do I reset the boiler = flame button
    what model is the boiler = Greenstar
    when does the boiler guarantee run out = 2031
    what day is recycling = Tuesday
    when is the rubbish collected = Monday
    where is the stopcock = washing machine
    how do I turn off the water = washing machine
    where's the fuse box = garage
    who supplies our electricity = Octopus
    where is the gas meter = outside
    what pressure are the front tyres = 2.3
    when does the car insurance renew = 2 September
    when is the MOT due = June
    what's the doctor's phone number = 0101
    who is our doctor = Okafor
    where did we stay in France = Bergerac
    what colour is the kitchen paint = Chalk White
    when does term end = 18 July
    which day is PE = Wednesdays
    what time is school pick-up = 3:15`),
  unanswered: lines(`what's the alarm code
    where is the drill
    where are my glasses
    what's the dentist's phone number
    when does the home insurance renew
    what's the Netflix password
    where is the shed key
    how much does the electrician charge
    when is grandma's birthday
    what size are the curtains
    who is our mortgage with
    when was the chimney swept
    what's the vet called
    where did we stay in Spain
    what model is the dishwasher
    when are swimming lessons
    where are the Christmas decorations
    what's my blood type
    when is the piano tuner coming
    how do I descale the coffee machine`),
  general: lines(`how does a boiler work
    what is the capital of France
    how tall is the Eiffel Tower
    when was the moon landing
    how long should I boil eggs
    how long do you boil eggs
    what is the sun
    where is Paris
    what is wifi
    who invented the kettle
    are tomatoes fruit
    how do I make brownies
    what is sage
    what is recycling
    how hot is Paris
    what is water pressure
    when is Saturday
    what does MOT stand for
    is gas cheaper than electricity
    where is Bergerac`),
};

export const heldOut: Home = {
  notes: lines(`the bike lock combination is 2580
    the window cleaner comes on the first Thursday of the month
    I lent the ladder to the people at number nine
    the sourdough starter is fed on Sundays
    the torch is in the cupboard under the stairs
    get more printer ink
    the rice cooker takes one and a half cups of water per cup
    the storage unit is number 114
    the lemon tree hates cold nights
    grandpa's hearing aid takes size 312 batteries`),
  files: {
    "Appliances/Dishwasher.md": `---\naliases:\n  - Bosch\npurchased: March 2024\n---\n## Errors\nE15 means water in the base. Tilt it backwards to drain it.\n## Care\nClean the filter monthly. Salt goes in the cap at the bottom left.`,
    "Appliances/Oven.md": `It runs about 15 degrees hot. The child lock comes off if you hold the key symbol for four seconds. The bulb is a 25 watt E14.`,
    "Home network.md": `> [!info] Router\n> The admin login is on the sticker.\n\n**Wireless**\n- name: Heron\n- password: otter_and_fig7\n\nThe printer is at 192.168.1.40.`,
    "Cat.md": `# Miso\nBorn in April 2020. Microchip 9851 1200 4417.\n## Food\nOne pouch morning and evening, and 20 g of biscuits.\n## Vet\nRiverside Vets on Canal Street. Vaccinations are due each February.`,
    "Money/Mortgage.md": `With Nationwide. The rate is 4.1%, fixed until August 2029. The payment leaves on the 3rd.`,
    "Garden.md": `- Prune the apple tree in January\n- The hose is kept behind the shed\n- Garlic was planted on 20 October\n- [ ] find the shed padlock key`,
    "Birthdays.md": `| Who | Birthday | Likes |\n|--|--|--|\n| Mum | 9 June | orchids |\n| Uncle Theo | 30 November | jazz records |`,
    "Sizes.md": `The living room window is 180 cm wide. The mattress is a king. The hoover takes type G bags.`,
    "Reading/Rome.md": `Finished the book on the Roman empire. Too much about Julius Caesar and not enough on daily life. Next up is something on volcanoes.`,
    "Emergency.md": `The smoke alarms were changed in 2025. The first aid kit is above the fridge. The burglar alarm code is 7302, then press the tick.`,
  },
  answered: pairs(`what's the combination for the bike lock = 2580
    when does the window cleaner come = first Thursday
    who has our ladder = number nine
    when do I feed the sourdough = Sundays
    where's the torch = under the stairs
    where is the flashlight = under the stairs
    how much water goes in the rice cooker = one and a half
    which storage unit is ours = 114
    what batteries does grandpa's hearing aid take = 312
    what is error E15 on the dishwasher = water in the base
    how often should I clean the dishwasher filter = monthly
    when did we buy the dishwasher = March 2024
    how do I turn off the oven child lock = key symbol
    what bulb does the oven take = E14
    what's the wifi password = otter_and_fig7
    what's the printer's address = 192.168.1.40
    what's the cat's microchip number = 9851
    how much food does Miso get = One pouch
    which vet do we use = Riverside
    when are the cat's vaccinations due = February
    who is our mortgage with = Nationwide
    what's our mortgage rate = 4.1
    when should I prune the apple tree = January
    where is the hose = behind the shed
    when did we plant the garlic = 20 October
    when is Mum's birthday = 9 June
    what does Uncle Theo like = jazz
    how wide is the living room window = 180
    what bags does the vacuum cleaner take = type G
    where is the first aid kit = above the fridge
    what's the alarm code = 7302
    when were the smoke detectors replaced = 2025`),
  unanswered: lines(`where is the shed padlock key
    when is Dad's birthday
    what's the safe combination
    how wide is the bedroom window
    when did we plant the potatoes
    what bulb does the fridge take
    where is the tent
    who is our car insurance with
    what's the dog's microchip number
    when is the bin collection
    what's my library card number
    where are the spare towels
    when was the boiler serviced
    what time is yoga
    what's the babysitter's number
    where did I leave my umbrella
    how do I bleed the radiators
    what's our council tax band
    which dentist do we use
    when does my passport expire`),
  general: lines(`who was Julius Caesar
    when did the Roman empire fall
    what is miso
    how do volcanoes form
    what is sourdough starter
    how do I cook rice
    what is a mortgage rate
    when should you plant garlic
    how does a dishwasher work
    are orchids poisonous to cats
    where is Rome
    what is jazz
    how do smoke alarms work
    can cats eat biscuits
    what is first aid
    how much water should I drink
    where do lemon trees grow
    what do otters eat
    how hot should the oven be for bread
    what is printer ink made of`),
};

/** Model-written: a note, and a way to ask for it that mostly avoids its words. */
export const TOPICS = [
  ["the boiler was serviced in May", "the heating"],
  ["the wifi password is on the back of the router", "the internet"],
  ["the spare key is in the blue drawer", "getting into the house"],
  ["we parked on level three", "where the car is"],
  ["the plumber charges sixty an hour", "plumbing costs"],
  ["Rex gets half a tablet with his dog food", "pet medicine"],
  ["the brownies needed five more minutes in the oven", "baking"],
  ["the hall paint is called pale sage", "the wall colour"],
  ["the bins go out on Tuesday night", "rubbish collection"],
  ["grandma is allergic to walnuts", "nut allergies"],
  ["the passports are in the top of the wardrobe", "travel documents"],
  ["tyre pressure should be 2.3 bar", "the tires"],
  ["the tomatoes were planted on the ninth of April", "the garden"],
  ["the dentist moved to Station Road", "teeth"],
  ["the electricity meter read 45120", "the power bill"],
  ["the school play starts at six", "the kids' performance"],
  ["that Rioja from the market was lovely", "wine"],
  ["the sourdough starter is fed on Sundays", "bread"],
  ["the gate code is 4471", "the gate"],
  ["the mortgage rate is fixed until 2029", "the home loan"],
] as const;
export const UNNOTED =
  `elephants, the moon landing, my tax return, football, the piano, haircuts, the library, swimming lessons,
  chess, my glasses, the wedding, shoes, the printer, jury duty, knitting, the cinema, yoga, bicycles, coffee, the roof`.split(
    /,\s+/,
  );
