// Reloads the page once the server has a newer build than the one that it came from.
{
  const ours = document.currentScript?.dataset.build;
  setInterval(async () => {
    const latest = await fetch("/.build").then(
      (response) => response.text(),
      () => ours,
    );
    if (latest !== ours) location.reload();
  }, 400);
}
