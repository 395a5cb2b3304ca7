package gopher.core.limits;

/** A new ledger and what was decided. Handing back the same ledger means that nothing changed. */
public record Step<T>(Ledger ledger, T result) {}
