// Added to formgrader's own pages, after a line that sets `course`.

function tellMarker(title, text) {
  $("#course-modal").remove();
  createModal("course-modal", title, $("<p/>").text(text));
}

// Formgrader shows nothing when a save fails.
$(document).ajaxError((event, response, request) => {
  if (request.type !== "PUT") return;
  tellMarker(
    "Not saved",
    response.responseJSON?.message ?? "That change was not saved. Reload the page, and make it again.",
  );
});

if (typeof AssignmentUI !== "undefined") {
  const openModal = AssignmentUI.prototype.openModal;
  AssignmentUI.prototype.openModal = function () {
    if (course.assignments.includes(this.model.get("name"))) tellMarker("The due date", course.dueDate);
    else openModal.call(this);
  };
}
