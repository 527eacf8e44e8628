// Starts web-push-testing on a free loopback port, and prints its address. Left alone, it listens on every interface.
const { PushApiModel } = require("web-push-testing/src/PushApiModel.js");
const Service = require("web-push-testing/src/server.js");

const model = new PushApiModel();
const service = new Service(model, 0);
service.setRequestHandlers();
const listener = service._app.listen(0, "127.0.0.1", () => {
  const { address, port } = listener.address();
  model.notifyUrl = `http://${address}:${port}/notify/`;
  console.log(`http://${address}:${port}`);
});
