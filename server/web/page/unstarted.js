// Says that the page is loading, or why it could not start. This must run in browsers that are too
// old for the rest, so it is no module and keeps to the JavaScript of 2009.
(function () {
  var TOO_OLD =
    "This browser cannot run the game, which needs Safari 15, Chrome 100 or Firefox 100, or a " +
    "later one. Update it, or try another browser or phone.";
  var INCOMPLETE = "Part of the page did not arrive. Check the Wi-Fi, and load the page again.";
  var why = TOO_OLD;
  var loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
  loading.textContent = "Loading…";

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) why = INCOMPLETE;
  }

  // A file that fails to load raises its error on its element, from where it does not bubble.
  window.addEventListener("error", onError, true);

  window.addEventListener("load", function () {
    var started = document.body.hasAttribute("data-view");
    var place = document.getElementById("unstarted");
    loading.textContent = "";
    if (place && !started) place.textContent = why;
  });
})();
