/* INSERT adds defmt's section to the usual layout, which its script alone would replace. */
INCLUDE defmt.x
INSERT AFTER .comment;
