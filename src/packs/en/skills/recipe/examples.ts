import { lines } from "../../../writing.ts";

/** Each points to the recipe at hand, since a question about cooking in general is one for the language model. */
export const recipeExamples: Record<string, string[]> = {
  "recipe.open": lines(`
    open up the saved file for flapjacks in our folder
    load Grandma's goulash out of the family collection
    bring up our own shortbread from the folder
    switch to the moussaka in my collection
    reopen the saved dal from our folder
    pull our saved focaccia out of the folder
    open my saved tiramisu
    go into the family collection and open the ratatouille
    load the scones that we saved
    open the one we saved called Sunday stew`),
  "recipe.list": lines(`
    what's in our recipe folder
    read me the titles in my recipe folder
    how big is our saved recipe collection
    go through the names in the recipe folder
    which ones are stored in my recipe collection
    list everything in the recipe folder
    tell me what we've saved in the recipe folder
    is the recipe folder empty
    count my saved recipes
    name the files in our recipe collection`),
  "recipe.save": lines(`
    hang on to this recipe for next time
    store this recipe in the folder
    write this recipe to our collection
    I want to keep this recipe
    file this recipe away
    put this one in the recipe folder
    bookmark the recipe we're on
    save a copy of the open recipe
    this recipe is a keeper, save it
    make this recipe one of our saved ones`),
  "recipe.close": lines(`
    put this recipe away
    we've finished with this recipe
    get out of the recipe
    shut the recipe now
    I no longer need this recipe open
    leave recipe mode
    that's the recipe done, close it
    end the recipe
    drop this recipe
    you can close the recipe down`),
  "recipe.step": lines(`
    move on to the following step
    okay that's done, on to the next step
    take me back one step
    read me that step once more
    jump ahead to step five
    I've lost my place in the recipe
    which step did we get up to
    I'm ready for the next instruction
    let me hear step three again
    carry on with the recipe
    begin reading the method`),
  "recipe.detail": lines(`
    look up the heat in the open recipe
    does the method mention a temperature
    read me the line about preheating
    how many portions is this recipe written for
    what's the yield of this recipe
    remind me which recipe we have open
    what's the title of the open recipe
    read the notes at the end of this recipe
    how long does this step last
    what total time does this recipe state`),
  "recipe.timer": lines(`
    time this step for me
    put on the timer that this step mentions
    use the time in this step for a timer
    count down what this step says
    get this step's timer going
    run the timer from the recipe
    go ahead and time that step
    start timing this step
    set whatever time the step says
    kick off the recipe's timer`),
  "recipe.ingredients": lines(`
    run through this recipe's ingredient list
    read out everything this recipe uses
    go over the ingredient list once more
    let me hear the ingredient list
    read me the remaining ingredients
    start the ingredient list from the top
    call out the ingredients while I fetch them
    what's on this recipe's ingredient list
    go back to the ingredient list
    read the ingredient list slowly`),
  "recipe.amount": lines(`
    how much butter did you say it takes
    what quantity of stock is listed
    remind me how much flour was listed
    how many onions did you read out
    what amount of milk is on the ingredient list
    check the ingredient list for how much yeast
    tell me the listed quantity of oil
    what weight of beef did you read out
    how much cream did it say again
    look up the listed amount of salt`),
  "recipe.scale": lines(`
    make twice as much of this recipe
    cut this recipe down to half
    I want a double batch of this
    do a half batch of this recipe
    stretch this recipe to feed eight
    shrink this recipe for two people
    put this recipe's quantities back to normal
    triple all the quantities in this recipe
    rework this recipe for ten servings
    double up everything in this recipe`),
  "recipe.shop": lines(`
    send these ingredients over to my shopping
    turn the ingredient list into a shopping list
    copy these ingredients to the groceries
    all of these ingredients need buying
    get those ingredients onto the list
    list these ingredients for the shop
    we have to buy all of these ingredients
    transfer the whole ingredient list to my groceries
    stick every ingredient on the shopping list
    build my shopping from these ingredients`),
};
