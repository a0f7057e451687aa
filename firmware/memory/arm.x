/* A part of the BBC micro:bit: as much as the toy may use. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 32K
  RAM : ORIGIN = 0x20000000, LENGTH = 4K
}
