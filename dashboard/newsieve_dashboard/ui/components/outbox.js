// Streamlit drops trigger values that arrive while a run is under way. So every event is
// numbered, carries an absolute value, and is sent again until Python acknowledges its number.

const RESEND_MILLISECONDS = 3000;

// A page that is served over plain HTTP to another computer has no crypto.randomUUID.
function randomKey() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}

class Outbox {
  constructor() {
    this.sender = randomKey();
    this.pending = [];
    this.count = 0;
    this.sendings = 0;
    this.timer = setInterval(() => this.resend(), RESEND_MILLISECONDS);
  }

  post(event) {
    this.pending.push({ ...event, number: ++this.count });
    this.flush();
  }

  connect(setStateValue, session, acknowledged) {
    this.session = session;
    this.setStateValue = setStateValue;
    const number = acknowledged[this.sender] ?? 0;
    this.pending = this.pending.filter((event) => event.number > number);
  }

  flush() {
    this.sent = Date.now();
    // The count makes each sending a new value, which a restarted server needs to see.
    const events = [...this.pending];
    const { session, sender } = this;
    this.setStateValue("outbox", { session, sender, sending: ++this.sendings, events });
  }

  resend() {
    if (this.pending.length && Date.now() - this.sent >= RESEND_MILLISECONDS) this.flush();
  }

  close() {
    clearInterval(this.timer);
  }
}
