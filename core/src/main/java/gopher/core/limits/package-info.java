/**
 * Decides whether a request may leave.
 *
 * <p>A counter in a variable would do if the worker lived for ever, ran one thing at a time and
 * always heard back. It does none of these, so the limits rest on five rules:
 *
 * <ol>
 *   <li><b>One step.</b> Every limit is checked and charged together, just before sending. Nothing
 *       is reserved for later, so a timer that fires grants nothing, and a refusal costs nothing.
 *   <li><b>Written first.</b> The charge is a {@link gopher.core.limits.Lease} in the {@link
 *       gopher.core.limits.Ledger}, and no request leaves until that is stored. An open lease
 *       blocks every other request, also for the next worker.
 *   <li><b>Counted late.</b> The gap and the windows count from the last moment at which the server
 *       can have seen a request: its end, or its deadline if nobody knows.
 *   <li><b>Doubt costs.</b> Only proof that nothing was sent earns a refund. A lost answer starts a
 *       backoff, and an unreadable ledger counts as a spent window.
 *   <li><b>Steady time.</b> The ledger keeps its own time, which follows the monotonic clock while
 *       a worker lives and never runs backwards between workers.
 * </ol>
 */
package gopher.core.limits;
