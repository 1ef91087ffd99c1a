// In the order of Shape in sprites.hpp.
const int PINE = 0, ROCK = 1, CACTUS = 2, CORAL = 3, TUFT = 4, REED = 5, KELP = 6, CABIN = 7, CLOUD = 8, BIRD = 9,
          BALLOON = 10, BOAT = 11, DUCK = 12, FISH = 13, JELLY = 14, WHALE = 15, DOT = 16, BUBBLE = 17, GLOW = 18;
