/** A teacher's pages, which load together. */
import "./card-sheet.ts";
import "./class.ts";
import "./classes.ts";
