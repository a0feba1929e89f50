// Keeps a search's highlighting out of the widgets. This has to come before Material's script.
//
// Material replaces each piece of text that it marks, and a widget would go on writing to the old
// one. It has no hook, but finds the text with this method, which nothing else on the site calls.
{
  const isInWidget = (node) =>
    node && (node.localName?.includes("-") || isInWidget(node.parentNode));
  const iterate = document.createNodeIterator.bind(document);
  document.createNodeIterator = (root, kinds) =>
    iterate(root, kinds, (node) => NodeFilter[isInWidget(node) ? "FILTER_SKIP" : "FILTER_ACCEPT"]);
}
