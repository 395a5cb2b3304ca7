/**
 * Runs the production dispatcher, limiter and runner in a made-up browser, against a made-up
 * server. One seed decides everything that happens, so a seed is a whole bug report.
 *
 * <p>{@link gopher.core.simulation.Fault} lists what goes wrong. The judges read only the server's
 * {@link gopher.core.simulation.Log}, and state the limits in their own numbers.
 */
package gopher.core.simulation;
