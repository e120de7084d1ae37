// Copies an element's text, and says in `status` how that went.
(tw => {
  tw.copy = async (source, status) => {
    try {
      await navigator.clipboard.writeText(source.textContent);
    } catch {
      // Browsers keep the clipboard from pages that are not served securely.
      source.closest("details")?.setAttribute("open", "");
      getSelection().selectAllChildren(source);
      if (!document.execCommand("copy")) {
        status.textContent = "Your browser would not copy. The text is selected: copy it yourself.";
        return;
      }
    }
    status.textContent = "Copied.";
  };
})((window.twBuilder ??= {}));
