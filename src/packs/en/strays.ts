import { lines } from "../writing.ts";

/** What a kitchen speaker hears that is close to a request and is none. Model-written and model-labelled. */
export const strays = lines(`
  who invented the alarm clock
  what is our wifi password
  tell me the wi-fi password
  what's the password for the guest wifi
  do you know the internet password
  what's the router's password
  what is the wifi called
  what's my email password
  why is the wifi so slow
  my cousin hates mushrooms
  the children don't like peas
  Dad takes his coffee black
  my sister is vegan now
  grandpa is allergic to shellfish
  the cat is called Pepper
  she loves anchovies
  we have a gas hob
  he can't stand olives
  our neighbour is diabetic
  I prefer brown bread
  there are five of us for dinner
  how does a kitchen timer work
  what is a timer for
  how do I set a timer
  how would I set an alarm on my phone
  how do you delete a reminder
  what is a tornado
  what does humidity mean
  what is the price of gold today
  is the deal done yet
  is the election over yet
  why is my timer so loud
  where can I buy an egg timer
  which timer is best for baking
  my old timer broke last week
  I set a timer yesterday and it never rang
  she forgot to set the alarm this morning
  the smoke alarm keeps going off
  the neighbour's car alarm woke me up
  how do I change the battery in the smoke alarm
  that was a false alarm
  there is no cause for alarm
  I woke up at six this morning
  he never wakes up before nine
  what time should I wake up to get eight hours of sleep
  is it bad to hit snooze
  I don't want a timer
  I don't want an alarm tomorrow, I'll wake up by myself
  no timer needed
  I don't need a reminder for that, I'll remember
  that reminds me of my grandmother
  you remind me of someone
  this smell reminds me of home
  remind me who wrote Hamlet
  remind me how to make pancakes
  remind me what the capital of Peru is
  how long should I boil an egg
  how long do I roast a chicken
  how long does rice take to cook
  how many minutes does pasta need
  how long can I keep soup in the fridge
  how long should dough rise
  how long do you steep green tea
  how long to bake salmon
  how long is the flight to Rome
  how much time does it take to defrost a turkey
  when is a steak medium rare
  how do I know when the cake is done
  what temperature should I bake bread at
  what temperature is chicken safe to eat
  how hot should the oil be for frying
  how hot is the sun
  is pork cooked at 65 degrees
  is the oven hot enough at 200
  what temperature does water boil at
  it takes about ten minutes to walk there
  I'll be back in five minutes
  dinner is in twenty minutes, everyone
  we're leaving in half an hour
  the film lasts two hours
  I waited for forty minutes
  give me a break
  give me a second, I'm thinking
  just a minute, I'm coming
  see you at seven
  the train leaves at half past eight
  what time does the supermarket close
  what time is the match tonight
  what time is dinner
  what time did you get home
  what is time, really
  time flies when you're having fun
  it's time to go
  we had a great time
  what day is the bin collection
  when was the battle of Hastings
  what year did the war end
  how do dates grow
  are dates good for you
  I have a date tonight
  why does bread rise
  why do onions make you cry
  what can I use instead of butter
  what goes well with salmon
  what should I make for dinner
  what can I cook with eggs and spinach
  is milk good for you
  how much protein is in an egg
  how many calories are in a slice of bread
  how much salt should I add to pasta water
  how much rice do I need for four people
  how many eggs go in a sponge cake
  how much does a pint of milk cost
  how much does an elephant weigh
  how many people live in Canada
  how many legs does a spider have
  how far away is the moon
  who came up with the metric system
  why do Americans use cups
  what is a prime number
  who discovered the square root
  add salt and pepper to taste
  now add the eggs to the bowl one at a time
  add a splash of milk to the sauce
  put the chicken in the oven
  put the milk back in the fridge
  put the plates on the table
  take the pan off the heat
  take the bread out of the oven
  remove the seeds from the pepper
  clear the table, please
  set the table for four
  turn the steak over
  turn left at the lights
  mix the butter and the sugar
  pass me the salt
  can you pass the butter
  can I have a glass of water
  I'd like a cheese sandwich
  make me a cup of tea
  get me a beer
  I'll have the soup and a salad
  order a large pizza with mushrooms
  I bought apples and oranges today
  I love fresh bread
  we had pasta last night
  these tomatoes are lovely
  I need a holiday
  I need to sit down
  we need to talk
  I need some advice
  we're out of time
  I'm out of ideas
  list the planets in order
  list the ingredients of pesto
  give me a list of Italian cheeses
  make a list of ideas for a birthday party
  what's on the list of world heritage sites
  what should I put on a shopping list for a picnic
  who wrote the first shopping list
  what's on television tonight
  what's on the menu
  what note comes after G
  she left a note on the door
  read me a story
  read me the news
  tell me a joke
  tell me something interesting
  write a poem about autumn
  sing me a song
  let's play a game
  play a game with me
  play twenty questions
  play chess with me
  how do you play poker
  the kids are playing outside
  he plays the piano beautifully
  who played Batman in the last film
  who is the best singer of all time
  who wrote Bohemian Rhapsody
  when did the Beatles split up
  what kind of music do you like
  what is jazz
  I heard a nice song yesterday
  who invented the radio
  what comes next in the recipe
  next week is going to be busy
  I'm going to skip breakfast
  where is the next bus stop
  how do I stop hiccups
  how do I stop rice from sticking
  stop hitting your sister
  it never stops
  help me write my resume
  help me with my homework
  can you help me carry this
  help yourself to some cake
  how can I help my dog lose weight
  what can I do about a burnt pan
  what can you tell me about Napoleon
  what do you do with leftover rice
  history tends to repeat itself
  what did the doctor say
  how do you say thank you in French
  how do I undo a knot
  what is the volume of a sphere
  how loud is a jet engine
  he didn't turn up for work
  they turned down the offer
  who invented the light bulb
  how fast does light travel
  why is the sky blue
  how do I change a light bulb
  she turned off the lights and went to bed
  I'd like something light for lunch
  light the candles
  why does it rain
  how do clouds form
  what causes thunder
  what is climate change
  I'm feeling under the weather
  I have a cold
  my coffee has gone cold
  this soup is too hot
  what's your name
  how are you today
  are you listening to me
  who made you
  good night, everyone
  thank you very much
  that's great, thanks
  yes please
  no thank you
  I don't know
  I think so
  oh my goodness
  wait for me
  come here a moment
  hurry up, we're late
  have you seen my keys
  where did I leave my glasses
  did you feed the cat
  what did you do at school today
  call my mother
  send a message to Dad
  do it
  do that again tomorrow
  get rid of it
  delete it
  remove that one
  change it
  move it over there
  put it there
  add it
  set it
  make it ten
  the first one
  the other one
  all of them
  five minutes
  about an hour
  seven o'clock
  tomorrow morning
  on Friday
  milk and eggs
  cancel my subscription
  cancel the order
  delete my account
  reset my password
  restart the computer
  pause for thought
  check the oven
  open the jar`);
