document.forms[0].addEventListener("submit", (event) => {
  event.preventDefault();
  location.href = "/" + encodeURIComponent(event.target.code.value.trim());
});
