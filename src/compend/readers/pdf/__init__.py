"""PDF: glyphs on a page to lines (`lines`), less the margins (`margins`), to prose (`prose`)."""
