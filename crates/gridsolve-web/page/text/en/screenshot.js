// English for reading a level from a picture.

export const screenshot = {
  notAPicture: "This browser cannot open the image. Save it as PNG or JPEG, and try again.",
  noBoardInPicture:
    "No board of blocks was found in the image, so nothing has changed. A straight screenshot of the whole board works best.",
  onePicture: "A screenshot has to be opened by itself.",
  whichRules: "Which game, and how many moves?",
  emptyOnLeft: "Empty columns on the left",
  correctCells: "Correct cells",
  moveGrid: "Move the grid",
  closePicture: "Close the picture",
  howToCorrect: "Paint over any small block that is wrong. The white frame must match the game’s walls.",
  howToMoveGrid: "Drag the grid onto the blocks and the dot to resize it, or use the arrow keys, + and −.",
  gridKeys: "Grid. The arrow keys move it, with Shift by a whole cell. Plus and minus resize it.",
};
