//! The texts on which the reader's stack is measured.

/// Each family of notations, and each way to be refused. The flag says that the text reads.
pub const TEXTS: &[(&str, bool)] = &[
    ("X../.O./...", true),
    ("XXX/OO./...", true),
    ("X  \n O \n   \n", true),
    ("X  \n---\n O \n---\n   \n", true),
    ("X  / O /   ", true),
    ("X,,\n,O,\n,,\n", true),
    ("X\n\tO\n\t\tX\n", true),
    ("|X| | |\n|-|-|-|\n| |O| |\n| | | |", true),
    ("┌─┬─┬─┐\n│X│ │ │\n├─┼─┼─┤\n│ │O│ │\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘", true),
    (
        "   |   |\n X |   |\n___|___|___\n   |   |\n   | O |\n___|___|___\n   |   |\n   |   |\n   |   |",
        true,
    ),
    ("+-----+\n|X    |\n|  O  |\n|     |\n+-----+", true),
    ("  a b c\n3|X    |3\n -------\n2|  O  |2\n -------\n1|     |1", true),
    ("  a b c\n3 X . .\n2 . O .\n1 . . .", true),
    ("[[Some('X'), None, None], [None, Some('O'), None], [None, None, None]]", true),
    ("XXX/OOO/...", false),
    ("X../.0./..", false),
    ("X2/1O1/3", false),
    ("X..   XO.\n.O.   ...\n...   ...", false),
    ("[[\"X\", null], [null]", false),
    ("XOX\nXOO\nOXX\n---\n", false),
    ("\n    X\n     O\n      X\n", false),
    ("| X   O   |\n|-|-|-|\n|?|", false),
    ("  a b c d\n1|X      |\n --------\n2|  O    |\n --------\n3|    ?  |", false),
    ("|       |\n|-------|\n|       |\n|-------|\n|       |", true),
    ("| | | |\n|---|---|---|\n|X| | |\n| |O| |\n| | | |", false),
];
