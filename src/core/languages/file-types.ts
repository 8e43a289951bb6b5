/** The one list of extensions by which a word is known to be a file's name. */
const EXTENSIONS_BY_TYPE = {
  pdf: 'pdf',
  text: 'doc docx odt rtf txt pages wpd epub',
  spreadsheet: 'xls xlsx xlsm ods csv tsv numbers',
  slides: 'ppt pptx pps odp',
  picture: 'png jpg jpeg gif heic webp bmp svg tif tiff',
  drawing: 'psd eps dwg dxf stp rvt vsd kmz',
  recording: 'mp3 mp4 m4a mov wav',
  archive: 'zip rar 7z tar gz tgz bz2 xz',
  message: 'eml msg',
  calendar: 'ics',
  contact: 'vcf',
  other: 'patch diff log ipynb mpp',
};

export type FileType = keyof typeof EXTENSIONS_BY_TYPE;

/** By extension, in lower case and without its dot. */
export const FILE_TYPES: ReadonlyMap<string, FileType> = new Map(
  Object.entries(EXTENSIONS_BY_TYPE).flatMap(([type, extensions]) =>
    extensions.split(' ').map((extension) => [extension, type as FileType] as const),
  ),
);

/** Programs' own files. People discuss these far more often than they send them, so the model is not told of them. */
export const SOURCE_EXTENSIONS = (
  'c h cpp hpp cs java js jsx ts tsx py rb go rs php sh bat ps1 sql r R tex bib md html css xml json yaml yml toml ini cfg conf ' +
  'exe apk bin hex dat stl gpx kml'
).split(' ');

export function fileTypeOf(name: string): FileType | undefined {
  const dot = name.lastIndexOf('.');
  return dot < 0 ? undefined : FILE_TYPES.get(name.slice(dot + 1).toLowerCase());
}
