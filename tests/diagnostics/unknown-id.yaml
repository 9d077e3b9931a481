disable: [messaging/kafak]
