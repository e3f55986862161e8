document.body.textContent = "Pegrace";
